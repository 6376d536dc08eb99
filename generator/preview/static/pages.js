// The pages. Only those near the window are drawn, and a picture stays up until the next is ready.

import { byId } from "./dom.js";

const WIDTH_STEP = 200;
const desk = byId("pages");
const figures = [];
const near = new Set();
let shown = null;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else forget(target);
    }
    drawNear();
  },
  { rootMargin: "75% 0px" },
);
new ResizeObserver(drawNear).observe(desk);

export const current = () => shown;

export function show(print) {
  if (shown && shown.file_name !== print.file_name && desk.getBoundingClientRect().top < 0) desk.scrollIntoView();
  shown = print;
  for (const figure of figures.splice(print.pages.length)) {
    watcher.unobserve(figure);
    forget(figure);
    figure.remove();
  }
  print.pages.forEach(([width, height], index) => {
    const figure = (figures[index] ??= newFigure());
    figure.style.setProperty("--width", width);
    figure.style.setProperty("--height", height);
    figure.lastChild.textContent = `Page ${index + 1} of ${print.pages.length}`;
  });
  drawNear();
}

function newFigure() {
  const figure = document.createElement("figure");
  figure.append(document.createElement("div"), document.createElement("figcaption"));
  desk.append(figure);
  watcher.observe(figure);
  return figure;
}

function forget(figure) {
  near.delete(figure);
  delete figure.dataset.wanted;
  figure.firstChild.replaceChildren();
}

function drawNear() {
  const distance = (figure) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return Math.abs(top + bottom - innerHeight);
  };
  [...near].filter((figure) => figure.isConnected).sort((a, b) => distance(a) - distance(b)).forEach(draw);
}

async function draw(figure) {
  const number = figures.indexOf(figure) + 1;
  const width = Math.ceil((figure.clientWidth * Math.max(devicePixelRatio, 1.5)) / WIDTH_STEP) * WIDTH_STEP;
  const src = `/prints/${shown.id}/${number}.png?width=${width}`;
  if (figure.dataset.wanted === src) return;
  figure.dataset.wanted = src;
  const image = Object.assign(new Image(), { src, alt: `Page ${number}` });
  const loaded = await image.decode().then(() => true, () => false);
  if (figure.dataset.wanted !== src) return;
  if (loaded) {
    figure.firstChild.replaceChildren(image);
  } else {
    delete figure.dataset.wanted;
    desk.dispatchEvent(new Event("missing"));
  }
}
