// The pages. Only those in view are drawn, the nearest first, and a picture stays up until the next is ready.

import { byId, make, same } from "./dom.js";
import * as store from "./store.js";

const WIDTH_STEP = 200;
const PIXELS_A_POINT = 96 / 72;
const ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 2.5, 3];
const WIDEST_FIT = 1.5;
const ROOM_FOR_FACING = 1.15;
const desk = byId("pages");
const figures = [];
let shown = null;
let canFace = false;
let key = "";
// The reader's place is a page, and how far down and across it the window is.
let reader = {};
let scrolledTo = 0;
let scale = 1;
let isDrawing = false;
let isAwaitingMore = false;

export const current = () => shown;
/** If the next print is this one with more pages after it, it opens on those. */
export const awaitMore = () => (isAwaitingMore = true);
const gap = () => parseFloat(getComputedStyle(desk).paddingTop);
const largest = (side) => Math.max(...shown.pages.map((size) => size[side]));
const isFacing = () => canFace && (reader.facing ?? desk.clientWidth / (2 * largest(0)) >= ROOM_FOR_FACING);

/** Shows a print, or none. `name` says which document of which game it is, for each has its own place. */
export function show(print, name, isBook) {
  if (key !== `place:${name}`) {
    key = `place:${name}`;
    reader = store.readOwn(key, { page: 0, down: 0, across: 0.5, zoom: "width" });
    for (const figure of figures.splice(0)) figure.parentElement.remove();
  }
  const isSameShape = figures.length && same(print?.pages, shown?.pages) && canFace === isBook;
  const had = figures.length;
  const isLonger = had > 0 && print?.pages.length > had && same(print.pages.slice(0, had), shown.pages);
  if (isAwaitingMore && isLonger) store.writeOwn(key, Object.assign(reader, { page: had, down: 0 }));
  [shown, canFace, isAwaitingMore] = [print, isBook, false];
  byId("no-pages").hidden = Boolean(print);
  byId("reading").inert = !print;
  if (isSameShape) draw();
  else arrange();
}

function arrange() {
  const count = shown?.pages.length ?? 0;
  figures.length = Math.min(figures.length, count);
  while (figures.length < count) figures.push(make("figure", { ariaLabel: `Page ${figures.length + 1} of ${count}` }));
  const facing = count > 0 && isFacing();
  // A book's first page is a right-hand one.
  const spreads = Map.groupBy(figures, (_, index) => (facing ? (index + 1) >> 1 : index));
  desk.replaceChildren(byId("no-pages"), ...[...spreads.values()].map((some) => make("div.spread", {}, some)));
  desk.classList.toggle("facing", facing);
  byId("of").textContent = count ? `of ${count}` : "";
  Object.assign(byId("facing"), { hidden: !canFace, ariaPressed: String(facing) });
  if (!count) return;
  const across = (desk.clientWidth - 2 * gap()) / (largest(0) * (facing ? 2 : 1));
  const fits = { width: Math.min(across, WIDEST_FIT * PIXELS_A_POINT), page: Math.min(across, (desk.clientHeight - 2 * gap()) / largest(1)) };
  scale = fits[reader.zoom] ?? reader.zoom * PIXELS_A_POINT;
  desk.style.setProperty("--page", `${Math.floor(largest(0) * scale)}px`);
  shown.pages.forEach(([width, height], index) => {
    Object.assign(figures[index].style, { width: `${Math.floor(width * scale)}px`, height: `${Math.floor(height * scale)}px` });
  });
  byId("zoom").value = `${Math.round((100 * scale) / PIXELS_A_POINT)}%`;
  for (const fit of Object.keys(fits)) byId(`fit-${fit}`).ariaPressed = String(reader.zoom === fit);
  goToPlace();
}

function goToPlace() {
  const figure = figures[Math.min(reader.page, figures.length - 1)];
  desk.scrollTop = figure.offsetTop - gap() + reader.down * figure.offsetHeight;
  desk.scrollLeft = reader.across * (desk.scrollWidth - desk.clientWidth);
  scrolledTo = desk.scrollTop;
  showNumber(Math.min(reader.page + (reader.down > 0.7), figures.length - 1));
  draw();
}

function showNumber(index) {
  if (document.activeElement !== byId("page")) byId("page").value = index + 1;
  byId("previous").disabled = index === 0 && desk.scrollTop < 1;
  byId("next").disabled = figures[index].parentElement === desk.lastChild;
}

function notePlace() {
  if (!shown) return;
  const spare = desk.scrollWidth - desk.clientWidth;
  if (spare > 0) reader.across = desk.scrollLeft / spare;
  // Only the reader's own scrolling moves the place, not a window or a print that is too short to reach it.
  if (Math.abs(desk.scrollTop - scrolledTo) >= 1) {
    const top = desk.scrollTop + gap();
    const figure = figures.findLast((one) => one.offsetTop <= top + 1)?.parentElement.firstChild ?? figures[0];
    Object.assign(reader, { page: figures.indexOf(figure), down: (top - figure.offsetTop) / figure.offsetHeight });
    scrolledTo = -1;
    const isAtEnd = desk.scrollTop > 0 && desk.scrollTop + desk.clientHeight >= desk.scrollHeight - 1;
    const next = figures.indexOf(figure.parentElement.nextSibling?.firstChild ?? figure);
    showNumber(isAtEnd ? figures.length - 1 : reader.down > 0.7 ? next : reader.page);
    store.writeOwn(key, reader);
  }
  draw();
}

function setReader(values) {
  if (!shown) return;
  store.writeOwn(key, Object.assign(reader, values));
  if ("page" in values) goToPlace();
  else arrange();
}

export const goTo = (number) => setReader({ page: Math.max(0, Math.min(number, figures.length) - 1), down: 0 });

function turn(step) {
  const spread = figures[byId("page").value - 1]?.parentElement;
  const next = step > 0 ? spread?.nextSibling : spread?.previousSibling;
  if (spread) goTo(figures.indexOf((next?.matches(".spread") ? next : spread).firstChild) + 1);
}

function zoom(step) {
  const now = scale / PIXELS_A_POINT;
  const next = step > 0 ? ZOOMS.find((one) => one > now * 1.03) : ZOOMS.findLast((one) => one < now * 0.97);
  if (next) setReader({ zoom: next });
}

/** The numbers of the pages within so many windows of this one: those most in view come first. */
function inView(windows) {
  const [top, height] = [desk.scrollTop, desk.clientHeight];
  const seen = ({ offsetTop, offsetHeight }) => Math.min(offsetTop + offsetHeight, top + height) - Math.max(offsetTop, top);
  const near = figures.map((figure, index) => [seen(figure), index + 1]).filter(([part]) => part > -windows * height);
  return near.sort(([a], [b]) => b - a).map(([, number]) => number);
}

function source(number) {
  const width = Math.ceil((figures[number - 1].offsetWidth * Math.max(devicePixelRatio, 1.5)) / WIDTH_STEP) * WIDTH_STEP;
  return `/prints/${shown.id}/${number}.png?width=${width}`;
}

/** One picture at a time, so that none is asked for once it has gone out of view or out of date. */
async function draw() {
  if (isDrawing) return;
  isDrawing = true;
  const failed = new Set();
  const isDue = (number) => figures[number - 1].firstChild?.getAttribute("src") !== source(number) && !failed.has(source(number));
  for (let number; (number = inView(0.75).find(isDue)); ) {
    const [figure, src] = [figures[number - 1], source(number)];
    const image = make("img", { src, alt: `Page ${number}` });
    await image.decode().then(() => figure.replaceChildren(image), () => failed.add(src));
  }
  const near = new Set(inView(3));
  figures.forEach((figure, index) => near.has(index + 1) || figure.replaceChildren());
  isDrawing = false;
  if (failed.size) desk.dispatchEvent(new Event("missing"));
}

const actions = {
  previous: () => turn(-1),
  next: () => turn(1),
  "zoom-in": () => zoom(1),
  "zoom-out": () => zoom(-1),
  "fit-width": () => setReader({ zoom: "width" }),
  "fit-page": () => setReader({ zoom: "page", down: 0 }),
  facing: () => setReader({ facing: !isFacing() }),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("page").addEventListener("change", ({ target }) => {
  const number = parseInt(target.value, 10) || reader.page + 1;
  desk.focus();
  goTo(number);
});
desk.addEventListener("scroll", notePlace);
desk.addEventListener("dblclick", () => setReader({ zoom: reader.zoom === "width" ? Math.max(1, (1.5 * scale) / PIXELS_A_POINT) : "width" }));
new ResizeObserver(arrange).observe(desk);
