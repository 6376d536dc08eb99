// Asks for a print whenever a choice or a file changes, one at a time, and shows the latest.

import * as form from "./choices.js";
import { byId, counted, download } from "./dom.js";
import * as findings from "./findings.js";
import * as pages from "./pages.js";
import * as party from "./party.js";

const TYPING_PAUSE_MS = 350;
const RETRY_MS = 1000;
const STOPPED = "The preview has stopped";

let latest = null;
let wanted = false;
let printing = null;
let typing = 0;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pdf = () => `/prints/${latest.print.id}.pdf`;
const say = (text) => (byId("status").textContent = text);

/** Resolves when the pages are those of the choices as they now stand. */
function print() {
  clearTimeout(typing);
  typing = 0;
  wanted = true;
  printing ??= printWhileWanted().finally(() => (printing = null));
  return printing;
}

async function printWhileWanted() {
  say("Setting type…");
  byId("pages").ariaBusy = "true";
  try {
    while (wanted) {
      wanted = false;
      const reply = await ask();
      if (wanted) continue;
      wanted = [reply.menu && form.adopt(reply.menu), party.adopt(reply)].some(Boolean);
      if (!wanted) show(reply);
    }
  } catch (error) {
    fail(error instanceof TypeError ? STOPPED : error.message);
  }
  byId("pages").ariaBusy = String(typing !== 0);
}

function fail(reason) {
  latest = null;
  byId("download").disabled = byId("save-party").disabled = true;
  say(reason);
}

async function ask() {
  const response = await fetch("/prints", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...form.choices, party: party.characters() }),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function show(reply) {
  latest = reply;
  if (reply.fresh || (reply.print && !pages.current())) pages.show(reply.print);
  const shown = pages.current();
  findings.show(reply, shown !== null);
  party.summarise();
  if (reply.menu) {
    byId("title").textContent = reply.menu.title;
    document.title = `${reply.menu.title} · Donnybrook`;
  }
  document.body.classList.toggle("stale", !reply.fresh);
  byId("no-pages").textContent = "No pages yet. The findings say why.";
  byId("download").disabled = !reply.fresh;
  byId("save-party").disabled = !reply.party_file;
  say(reply.fresh ? counted(shown.pages.length, "page") : shown ? "Last good pages" : "No pages yet");
}

async function settled() {
  await (typing ? print() : printing);
  return latest;
}

/** The server keeps only so many prints, and other tabs' may have taken the place of this one. */
async function reprintIfGone() {
  if (!latest?.fresh) return;
  const response = await fetch(pdf(), { method: "HEAD" }).catch(() => null);
  if (!response?.ok) await print();
}

async function followChanges() {
  let seen = -1;
  for (let version; (version = await versionAfter(seen)) !== null; seen = version) {
    if (version !== seen && version !== latest?.version) print();
  }
  fail(STOPPED);
  do await pause(RETRY_MS);
  while ((await versionAfter(-1)) === null);
  // It may have been started again with another pack.
  location.reload();
}

async function versionAfter(seen) {
  try {
    return (await (await fetch(`/changes?after=${seen}`)).json()).version;
  } catch {
    return null;
  }
}

byId("form").addEventListener("input", ({ target }) => {
  if (target.type !== "text") return print();
  clearTimeout(typing);
  typing = setTimeout(print, TYPING_PAUSE_MS);
  byId("pages").ariaBusy = "true";
});

byId("download").addEventListener("click", async () => {
  await settled();
  await reprintIfGone();
  if (latest?.fresh) download(pdf());
});

byId("save-party").addEventListener("click", async () => {
  const text = (await settled())?.party_file;
  if (!text) return;
  const address = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  download(address, "party.yaml");
  setTimeout(() => URL.revokeObjectURL(address), RETRY_MS);
});

byId("pages").addEventListener("missing", reprintIfGone);

// A file that was missing isn't watched, and may have been put in place meanwhile.
addEventListener("focus", () => latest?.findings.some(({ place, severity }) => place && severity !== "note") && print());

followChanges();
