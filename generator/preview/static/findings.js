// Findings: those about files go beside the pages, and those about the form at their fields.

import { byId, counted, same, stamp } from "./dom.js";

const panel = byId("findings");
const narrow = matchMedia("(max-width: 74rem)");
let listed = [];

function fitPanel() {
  panel.open = !narrow.matches || listed.some(({ severity }) => severity === "error");
  placePanel();
}

function placePanel() {
  document.body.classList.toggle("drawer", narrow.matches || !panel.open);
}

narrow.addEventListener("change", fitPanel);
panel.addEventListener("toggle", placePanel);
fitPanel();

export function show({ findings, more_findings: more, fresh }, hasPages) {
  clearFaults();
  const others = findings.filter((finding) => !showAtField(finding));
  const atFields = findings.length - others.length;
  const tally = ["error", "warning", "note"]
    .map((severity) => [others.filter((finding) => finding.severity === severity).length, severity])
    .concat([[atFields, "field"]])
    .filter(([number]) => number)
    .map(([number, noun]) => counted(number, noun) + (noun === "field" ? " to mend" : ""));
  byId("tally").textContent = [...tally, ...(more ? [`${more} more`] : [])].join(", ") || "All clear";
  byId("verdict").textContent = verdict(fresh, hasPages, others.length === 0);
  if (same(others, listed)) return;
  listed = others;
  panel.querySelector("ol").replaceChildren(...others.map(item));
  fitPanel();
}

function verdict(fresh, hasPages, onlyFields) {
  if (fresh) return "The content has no errors. Save a file, and the pages are set again.";
  const remedy = onlyFields ? "Mend the marked fields." : "Mend the errors, and save.";
  return hasPages ? `These are the last good pages. ${remedy}` : `Nothing can be printed yet. ${remedy}`;
}

function item({ severity, place, message, remedy }) {
  const entry = stamp("finding");
  entry.className = severity;
  [severity, place, message, remedy].forEach((text, index) => (entry.children[index].textContent = text));
  return entry;
}

function clearFaults() {
  for (const fault of document.querySelectorAll(".fault")) fault.remove();
  for (const control of document.querySelectorAll("[aria-invalid]")) {
    for (const name of ["aria-invalid", "aria-describedby", "placeholder"]) control.removeAttribute(name);
  }
}

function showAtField({ field, code, message, remedy }) {
  const control = field && byId(field);
  if (!control) return false;
  if (control.hasAttribute("aria-invalid")) return true;
  control.setAttribute("aria-invalid", "true");
  if (code === "missing-key") {
    control.placeholder = message;
    return true;
  }
  const fault = Object.assign(document.createElement("p"), { className: "fault", id: `${field}.fault` });
  // A message may start with the key in the file, where the page has a label.
  const problem = message.replace(`${field.split(".").pop()}: `, "");
  fault.textContent = `${control.labels[0].textContent}: ${problem}. ${remedy}`;
  control.setAttribute("aria-describedby", fault.id);
  if (control.closest(".figures")) control.parentElement.after(fault);
  else control.after(fault);
  if (control.closest("#house-rules")) byId("house-rules").open = true;
  return true;
}
