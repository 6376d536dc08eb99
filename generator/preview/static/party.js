// The party's form. What is typed is kept in the browser, until a party file changes.

import { byId, kept, offer, same, stamp, worded } from "./dom.js";

const list = byId("characters");
const add = byId("add-character");
const store = kept("localStorage", document.body.dataset.partyStore);
const controls = (card) => [...card.querySelectorAll("[data-key]")];
let { rows, given } = store.read() ?? { rows: [], given: null };
let actions = [];

export const characters = () => rows;

/** Take in what the server knows. True if that changed the party. */
export function adopt({ menu, given_party: fromFile }) {
  const changed = fromFile !== null && !same(fromFile, given);
  if (changed) {
    given = fromFile;
    rows = structuredClone(fromFile);
  }
  if (changed || (menu && !same(menu.actions, actions))) {
    actions = menu.actions;
    build();
  }
  return changed;
}

/** The line that stands for each character while their form is shut. */
export function summarise() {
  [...list.children].forEach((card, index) => {
    const { name, hp, ac } = rows[index];
    const figures = hp && ac ? `${hp} hp, AC ${ac}` : "";
    card.querySelector("b").textContent = name?.trim() || "A stranger";
    card.querySelector("summary span").textContent = card.querySelector("[aria-invalid]") ? "Unfinished" : figures;
  });
}

function build() {
  list.replaceChildren(...rows.map(newCard));
  keep();
}

function keep() {
  store.write({ rows, given });
  add.disabled = rows.length >= Number(list.dataset.most);
  byId("no-party").hidden = rows.length > 0;
  summarise();
}

function newCard(row, index) {
  const card = stamp("character");
  const known = new Set([...actions, row.action].filter(Boolean));
  offer(card.querySelector("[data-key=action]"), [...known].map((action) => [action, worded(action)]));
  for (const control of controls(card)) {
    const key = control.dataset.key;
    control.id = `party.${index}.${key}`;
    control.parentElement.querySelector("label")?.setAttribute("for", control.id);
    if (control.type === "checkbox") control.checked = row[key] === control.value;
    else if (key in row) control.value = row[key];
  }
  card.addEventListener("input", () => {
    for (const { dataset, type, checked, value } of controls(card)) {
      row[dataset.key] = type === "checkbox" && !checked ? "" : value;
    }
    keep();
  });
  card.querySelector("button").addEventListener("click", () => {
    rows.splice(index, 1);
    build();
    add.focus();
    list.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return card;
}

add.addEventListener("click", () => {
  for (const card of list.children) card.open = false;
  rows.push({});
  list.append(newCard(rows.at(-1), rows.length - 1));
  keep();
  list.lastChild.open = true;
  list.lastChild.querySelector("input").focus();
});
build();
