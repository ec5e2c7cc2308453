"use strict";

// Below this many pixels a municipality cannot be aimed at, so a tap goes to its state first.
const LEAST_TAP_PIXELS = 14;

/** The choice of a state, which the map and the table of municipalities share. */
const stateChoice = {
  listeners: [],
  set(state) {
    for (const listener of this.listeners) listener(state);
  },
  select(listener) {
    const names = sorted([...states.values()], (row) => row.state_name);
    const options = names.map((row) => el("option", { value: row.state }, row.state_name));
    const select = el(
      "select",
      { class: "state", "aria-label": t("column.state"), onchange: () => this.set(select.value) },
      el("option", { value: "" }, t("map.all_states")),
      options,
    );
    this.listeners.push((state) => listener((select.value = state)));
    return hasManyStates && select;
  },
};

PARTS.map = function () {
  const { map, figures } = page.data;
  if (!map) return el("p", { class: "notice" }, t("map.no_boundaries"));
  const drawn = map.ids.map((id) => municipalitiesById.get(id));
  const shapes = map.paths.map((d) => svg("path", { d }));
  // A ring keeps a small flagged municipality visible on the map of a large area.
  const rings = map.frames.filter((_, index) => drawn[index].is_flagged).map(centreOf);
  const view = zoomableMap(frameAround(map.frames), t("map.label"), [
    svg("g", { class: drawn.length > 1000 ? "areas dense" : "areas" }, shapes),
    ...map.borders.map((d) => svg("path", { d, class: "border" })),
    ...rings.map(ring),
  ]);

  const caption = el("figcaption");
  let chosenState = "";
  function paint(layer) {
    const shades = drawn.map((row) => row[`shade_${layer}`] ?? null);
    shapes.forEach((shape, at) =>
      shape.setAttribute("fill", shadeOf(figures[layer], shades[at]).colour),
    );
    const absent = municipalities.length - drawn.length;
    const content = () => ({
      datasets: {
        areas: map.paths.map((path, at) => featureOf(path, { shade: shades[at] })),
        outlines: map.borders.map((path) => featureOf(path)),
        rings: rings.map(([x, y]) => ({ x, y })),
        dots: [],
      },
      params: { frame: view.frame() },
    });
    caption.replaceChildren(
      mapLegend(figures[layer], shades),
      paragraph(t(`figure.${layer}.note`), absent > 0 && t("map.absent", { count: absent })),
      saveButtons(layer, content),
    );
  }

  function showState(state) {
    chosenState = state;
    const frames = map.frames.filter((_, at) => !state || drawn[at].state === state);
    if (frames.length) view.show(frameAround(frames));
  }

  const at = (event) => drawn[shapes.indexOf(event.target)];
  view.picture.onpointerover = (event) => explain(event.target, at(event));
  view.picture.onclick = (event) => {
    if (!at(event)) return;
    const isTiny = event.target.getBoundingClientRect().width < LEAST_TAP_PIXELS;
    const isFar = hasManyStates && chosenState !== at(event).state;
    if (isTiny && isFar && !view.picture.matches(".zoomed")) stateChoice.set(at(event).state);
    else location.hash = slugOf(at(event));
  };

  const options = map.layers.map((value) => el("option", { value }, t(`figure.${value}.title`)));
  const onchange = (event) => paint(event.target.value);
  const layers = el("select", { onchange, "aria-label": t("map.label") }, options);
  paint(map.layers[0]);
  const choices = el("div", { class: "choices" }, layers, stateChoice.select(showState));
  return el("figure", { "data-name": "map" }, choices, view.element, caption);
};

/** Tooltips are made on first use, since thousands of them would slow the opening. */
function explain(shape, municipality) {
  if (!municipality || shape.firstChild) return;
  const verdict = isCurrent("municipalities") ? `: ${t(`verdict.${verdictOf(municipality)}`)}` : "";
  shape.append(svg("title", {}, titleOf(municipality) + verdict));
}
