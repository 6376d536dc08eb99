// The choices beside the pages: the game, the document, the dice, and a tab for each kind of thing to set.

import { bound, button, byId, make, render, tick } from "./dom.js";
import { drawAll } from "./fields.js";
import * as forms from "./forms.js";
import { awaitMore, goTo } from "./pages.js";
import * as rules from "./rules.js";
import * as state from "./state.js";
import * as store from "./store.js";

const { known, view, options, printer, styling } = state;
const narrow = matchMedia("(max-width: 62rem)");
const panels = () => [...byId("panels").children];

/** A document's own options. The seed is the game's, so that all its documents are of one roll. */
const ownOptions = {
  name: "",
  get: ([key]) => (key === "seed" ? state.dice().seed : options.all()[key]),
  set([key], value, field, isTyping) {
    if (key !== "seed") return options.set(key, value, isTyping);
    state.changeDice((dice) => Object.assign(dice, { seed: value ?? "", loose: {} }), !isTypingSeed);
    isTypingSeed = true;
    store.announce(isTyping);
  },
};
let isTypingSeed = false;

export function draw() {
  const { menu } = known;
  if (byId("pack")) byId("pack").value = view.pack;
  byId("paper").value = printer.all().paper ?? "letter";
  byId("ink").checked = printer.all().target === "ink-saver";
  byId("theme").value = styling.all().theme ?? "";
  byId("draft").checked = Boolean(styling.all().draft);
  byId("panels").inert = byId("switches").inert = byId("dice").inert = !menu;
  if (!menu) return;
  const controls = menu.controls.filter(({ key }) => !state.isInForm(key));
  const switches = controls.filter(({ kind }) => kind === "tick");
  if (menu.is_book) switches.push({ key: "booklet", label: "Booklet", kind: "tick", hint: "Two pages to a side, to fold and staple" });
  const sets = Object.values(menu.rule_sets);
  // The kind of document that the game opens on comes first.
  const isFirst = ([name]) => name.split("-")[0] === menu.opens.split("-")[0];
  const documents = Object.entries(menu.documents).sort((a, b) => isFirst(b) - isFirst(a));
  render(byId("documents"), documents, () => documents.map(documentButton));
  render(byId("switches"), [switches, sets.map(({ title, rulings }) => [title, rulings])], () => [
    sets.map(rules.setSwitch),
    drawAll(ownOptions, switches).map(asSwitch),
  ]);
  render(byId("controls"), controls, () => drawAll(ownOptions, controls.filter(({ kind }) => kind !== "tick")));
  byId("dice").hidden = !controls.some(({ key }) => key === "seed");
  byId("last-roll").disabled = !state.dice().before.length;
  drawPanels(menu);
}

/** What a switch adds, such as a map, may lie past the pages in view. */
function asSwitch(label) {
  label.classList.add("switch");
  label.addEventListener("change", awaitMore);
  return label;
}

function documentButton([name, { title }]) {
  const radio = make("input", { type: "radio", name: "document", value: name, id: `document.${name}` });
  radio.onchange = () => turnTo(() => state.lookAt(name));
  return make("label", {}, bound(radio, () => (radio.checked = state.documentName() === name)), make("span", {}, title));
}

function turnTo(change) {
  change();
  Object.assign(known, { menu: null, rolled: {} });
  store.announce();
}

function drawPanels(menu) {
  // Forms of facts come before lists of rows.
  const names = Object.keys(menu.forms).sort((a, b) => Boolean(menu.forms[a].rows) - Boolean(menu.forms[b].rows));
  const tabs = [...names, menu.subjects.length && "subjects", Object.keys(menu.rulings).length && "rules", "print"].filter(Boolean);
  for (const panel of panels()) if (panel.dataset.form && !names.includes(panel.dataset.form)) panel.remove();
  for (const name of names) {
    if (!byId(`panel-${name}`)) byId("panels").append(make("section", { id: `panel-${name}` }));
    Object.assign(byId(`panel-${name}`).dataset, { title: menu.forms[name].title, form: name });
    forms.draw(byId(`panel-${name}`), name);
  }
  drawSubjects(menu.subjects);
  rules.draw(byId("panel-rules"));
  const open = tabs.includes(view.panel) ? view.panel : tabs[0];
  for (const panel of panels()) Object.assign(panel, { hidden: panel.id !== `panel-${open}`, role: "tabpanel", ariaLabel: panel.dataset.title });
  render(byId("tabs"), tabs, () => tabs.map((name) => tab(name, tabs)));
}

function tab(name, tabs) {
  const panel = byId(`panel-${name}`);
  const onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    const next = tabs.at((tabs.indexOf(name) + step) % tabs.length);
    openPanel(next);
    byId(`tab-${next}`).focus();
  };
  const count = bound(make("small"), (one) => (one.textContent = (name === "rules" && rules.changed()) || ""));
  const made = button("", { id: `tab-${name}`, role: "tab", onclick: () => openPanel(name), onkeydown }, panel.dataset.title, count);
  made.setAttribute("aria-controls", panel.id);
  return bound(made, () => Object.assign(made, { ariaSelected: String(!panel.hidden), tabIndex: panel.hidden ? -1 : 0 }));
}

function openPanel(name) {
  state.look({ panel: name });
  draw();
  byId("panels").scrollTop = 0;
}

function drawSubjects(subjects) {
  const tickAll = (isOn) => () => options.set("ticks", Object.fromEntries(subjects.map(({ name }) => [name, isOn])));
  const one = (subject) => {
    const onchange = ({ target }) => options.set("ticks", { ...options.all().ticks, [subject.name]: target.checked });
    const label = tick(subject.title, { onchange });
    bound(label.firstChild, (box) => (box.checked = state.isTicked(subject)));
    return label;
  };
  const group = (title, some) => some.length > 0 && make("fieldset.ruling", {}, make("legend", {}, title), some.map(one));
  render(byId("panel-subjects"), subjects, () => [
    make(
      "div.files",
      {},
      button("", { onclick: () => options.set("ticks", undefined) }, "The usual"),
      button("", { onclick: tickAll(true) }, "All"),
      button("", { onclick: tickAll(false) }, "None"),
    ),
    make("p.hint", {}, "Tick what is to be printed."),
    group("Tables", subjects.filter((subject) => subject.is_table)),
    group("Text", subjects.filter((subject) => !subject.is_table)),
  ]);
}

export function showForm(isShown = byId("form").hidden) {
  byId("form").hidden = !isShown;
  byId("choices").ariaExpanded = String(isShown);
}

/** Brings a field into sight, and puts the focus in it. */
export function reveal(control) {
  showForm(true);
  const panel = control.closest("#panels > *");
  if (panel) openPanel(panel.id.replace("panel-", ""));
  for (let part = control; part; part = part.parentElement) if (part.tagName === "DETAILS") part.open = true;
  (control.matches("input, select, textarea") ? control : (control.querySelector("input, textarea, button") ?? control)).focus();
}

function roll(edit, isRoll) {
  isTypingSeed = false;
  state.changeDice(edit, isRoll);
  // So little of a page shows here that a roll could go unseen.
  if (narrow.matches) goTo(1);
  store.announce();
}

const on = (id, event, act) => byId(id)?.addEventListener(event, ({ target }) => act(target));
on("pack", "change", ({ value }) => turnTo(() => state.look({ pack: value })));
on("paper", "change", ({ value }) => printer.set("paper", value));
on("ink", "change", ({ checked }) => printer.set("target", checked ? "ink-saver" : undefined));
on("theme", "change", ({ value }) => styling.set("theme", value));
on("draft", "change", ({ checked }) => styling.set("draft", checked));
on("choices", "click", () => showForm());
on("roll", "click", () => roll((dice) => Object.assign(dice, { seed: state.newSeed(), loose: {} }), true));
on("last-roll", "click", () => roll((dice) => Object.assign(dice, dice.before.pop())));
byId("form").addEventListener("submit", (event) => event.preventDefault());
narrow.addEventListener("change", () => showForm(!narrow.matches));
showForm(!narrow.matches);
