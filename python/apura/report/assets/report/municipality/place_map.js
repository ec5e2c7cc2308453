"use strict";

const CROWDED_PLACES = 200;

/** The map's `element`, and `mark`, which rings the selected place. */
function placeMap(municipality, places) {
  const { map, figures } = page.data;
  const index = map?.ids.indexOf(municipality.municipality_id_tse);
  const [frame, outline] = [map?.frames[index], map?.paths[index]];
  // The rarest come first in the list, and must be drawn on top.
  const drawn = places.filter((place) => place.x != null).reverse();
  if (!drawn.length) return { element: footnote(t("places.no_coordinates")), mark() {} };
  const frames = drawn.map(({ x, y }) => [x, y, x, y]);
  const pixels = drawn.length > CROWDED_PLACES ? 6 : 13;
  const dots = drawn.map((place) => {
    const { colour } = shadeOf(figures.places, place.shade);
    const mark = dot([place.x, place.y], colour, place.is_flagged ? pixels + 4 : pixels);
    mark.append(svg("title", {}, place.place_name ?? placeKey(place)));
    mark.onclick = () => (location.hash = placeHref(place));
    return mark;
  });
  const selected = ring([0, 0]);
  selected.classList.add("selected");
  const marks = [outline && svg("path", { d: outline, class: "outline" }), ...dots, selected];
  const whole = frameAround(frame ? [frame, ...frames] : frames);
  const view = zoomableMap(whole, t("figure.places.title"), marks.filter(Boolean));
  // Places cluster in a corner of a large municipality.
  if (drawn.length >= 5) view.show(frameAround(frames));

  const unmarked = el("span", {}, t("places.unmarked"));
  function mark(place) {
    const point = place && drawn.find((one) => placeKey(one) === placeKey(place));
    unmarked.hidden = Boolean(point) || !place;
    selected.style.display = point ? "" : "none";
    if (!point) return;
    selected.setAttribute("cx", point.x);
    selected.setAttribute("cy", point.y);
    const [left, top, right, bottom] = view.frame();
    const isInView = left < point.x && point.x < right && top < point.y && point.y < bottom;
    if (!isInView) view.centre(point.x, point.y);
  }

  const content = () => ({
    datasets: { areas: [], outlines: outline ? [featureOf(outline)] : [], dots: drawn, rings: [] },
    params: { frame: view.frame() },
  });
  const absent = places.length - drawn.length;
  const caption = el(
    "figcaption",
    {},
    mapLegend(
      figures.places,
      drawn.map((place) => place.shade ?? null),
    ),
    paragraph(t("places.map"), absent > 0 && t("places.absent", { count: absent }), unmarked),
    saveButtons("places", content, municipality),
  );
  return { element: el("figure", { "data-name": "place-map" }, view.element, caption), mark };
}
