"use strict";

const ZOOM_STEP = 2;
const MOST_ZOOM = 128;
const MAP_MARGIN = 1.06;
const LEAST_SIDE = 50;
const DRAG_PIXELS = 5;
const RINGS_ACROSS = 48;

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat()) element.append(child);
  return element;
}

/** The frame of [left, top, right, bottom] around others. */
function frameAround(frames) {
  const edge = (side, pick) => frames.reduce((x, frame) => pick(x, frame[side]), frames[0][side]);
  return [edge(0, Math.min), edge(1, Math.min), edge(2, Math.max), edge(3, Math.max)];
}

/** A map that buttons zoom and a drag moves. `show` gives it a frame, and `frame` reads it. */
function zoomableMap(whole, label, marks) {
  const picture = svg("svg", { class: "map", role: "img", "aria-label": label }, marks);
  const sides = ([left, top, right, bottom]) => [right - left, bottom - top];
  const padded = (part) => sides(part).map((side) => MAP_MARGIN * Math.max(side, LEAST_SIDE));
  const [width, height] = padded(whole);
  let [x, y, zoom] = [0, 0, 1];
  const frame = () =>
    [-1, 1].flatMap((s) => [x + (s * width) / zoom / 2, y + (s * height) / zoom / 2]);

  function look(atX, atY, atZoom) {
    zoom = Math.min(Math.max(atZoom, 1), MOST_ZOOM);
    const middle = zoom === 1 ? centreOf(whole) : [atX, atY];
    x = Math.min(Math.max(middle[0], whole[0]), whole[2]);
    y = Math.min(Math.max(middle[1], whole[1]), whole[3]);
    picture.setAttribute("viewBox", [...frame().slice(0, 2), ...sides(frame())].join(" "));
    picture.classList.toggle("zoomed", zoom > 1);
    const radius = Math.max(width, height) / zoom / RINGS_ACROSS;
    for (const circle of picture.querySelectorAll(".ring")) {
      circle.setAttribute("r", circle.matches(".selected") ? 1.7 * radius : radius);
    }
  }

  function show(part) {
    const [wide, high] = padded(part);
    look(...centreOf(part), Math.min(width / wide, height / high));
  }

  let drag = null;
  picture.onpointerdown = ({ clientX, clientY }) => (drag = { clientX, clientY, x, y });
  picture.onpointermove = ({ buttons, clientX, clientY }) => {
    if (!buttons || !drag) return;
    const [right, down] = [clientX - drag.clientX, clientY - drag.clientY];
    drag.hasMoved ||= Math.hypot(right, down) > DRAG_PIXELS;
    const pixels = picture.getScreenCTM().a;
    if (drag.hasMoved) look(drag.x - right / pixels, drag.y - down / pixels, zoom);
  };
  // The click that ends a drag selects nothing.
  picture.addEventListener("click", (event) => drag?.hasMoved && event.stopPropagation(), true);

  const button = (key, sign, onclick) =>
    el("button", { onclick, "aria-label": t(`map.${key}`), title: t(`map.${key}`) }, sign);
  const buttons = el(
    "div",
    // Until the reader zooms, a finger on the map must still scroll the page.
    { class: "zoom", onclick: () => picture.classList.add("handled") },
    button("zoom_in", "+", () => look(x, y, zoom * ZOOM_STEP)),
    button("zoom_out", "−", () => look(x, y, zoom / ZOOM_STEP)),
  );
  show(whole);
  const element = el("div", { class: "map-frame" }, picture, buttons);
  return { element, picture, frame, show, centre: (atX, atY) => look(atX, atY, zoom) };
}

const centreOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

/** A round mark with an edge, drawn as strokes so that it keeps its size at any zoom. */
function dot([x, y], colour, pixels, edge = "#5b5470") {
  const stroke = (paint, width) =>
    svg("path", { d: `M${x} ${y}h.01`, stroke: paint, "stroke-width": width });
  return svg("g", { class: "dot" }, stroke(edge, pixels + 1.5), stroke(colour, pixels));
}

/** A circle around a point, which the map scales so that it too keeps its size. */
function ring([x, y]) {
  return svg("circle", { cx: x, cy: y, class: "ring" });
}

/** A figure's legend lists its shades in order, and last the one for no value. */
const shadeOf = ({ legend }, shade) => legend[shade ?? legend.length - 1];

function mapLegend(figure, shades) {
  const entries = figure.legend.slice(0, shades.includes(null) ? undefined : -1);
  const swatch = ({ colour, label }) =>
    el("span", {}, el("i", { style: `background:${colour}` }), label);
  return el("div", { class: "legend" }, entries.map(swatch));
}

/** One of `geometry.py`'s paths as GeoJSON, for the saved map. */
function featureOf(path, properties) {
  function ring(text) {
    const steps = text.match(/-?\d+/g).map(Number);
    const points = [steps.slice(0, 2)];
    for (let at = 2; at < steps.length; at += 2) {
      points.push([points.at(-1)[0] + steps[at], points.at(-1)[1] + steps[at + 1]]);
    }
    return [...points, points[0]];
  }
  const coordinates = path.split("M").slice(1).map(ring);
  return { type: "Feature", geometry: { type: "Polygon", coordinates }, ...properties };
}
