"use strict";

const placeKey = (place) => `${place.zone} ${place.place_number}`;

numberColumns("estimated", {
  probability: "across_q_value history_q_value class_a_q_value selective_q_value",
});
COLUMNS.zone_and_address = {
  value: (row) => [t("places.zone", row), row.address].filter(Boolean).join(" · "),
};

/** A municipality's places, rarest first. Those analysed together share one test and verdict. */
function placesOf(details) {
  const tests = indexBy(details("place_tests"), placeKey);
  const places = details("places").map((place) => ({
    ...tests.get(place.analysed_with ?? placeKey(place)),
    ...place,
    search_key: fold(`${place.place_name ?? ""} ${place.address ?? ""}`),
  }));
  return sorted(
    sorted(places, (place) => place.p_value),
    (place) => !place.is_flagged,
  );
}

/** By the words of a name or address, by "zone 4 section 120" in either language, or by "4/120". */
function findPlaces(places, query) {
  let text = fold(query.replace(/^\s*(\d+)\s*[/\s,-]\s*(\d+)\s*$/, "zone $1 section $2"));
  function take(label) {
    const found = text.match(new RegExp(`\\b(?:${label}) ?(\\d+)\\b`));
    if (found) text = text.replace(found[0], "");
    return found && Number(found[1]);
  }
  const [zone, section] = [take("zone|zona"), take("section|secao")];
  const words = namesIn(text);
  const hasSection = (place, wanted) => namesIn(place.sections ?? "").includes(String(wanted));
  const fits = (place, word) =>
    place.search_key.includes(word) || hasSection(place, word) || word === `${place.place_number}`;
  return places.filter(
    (place) =>
      (zone == null || place.zone === zone) &&
      (section == null || hasSection(place, section)) &&
      words.every((word) => fits(place, word)),
  );
}

function placesTable(municipality, places) {
  const tested = "unusual_quantity deviation_votes further_shift_votes";
  const tests = `analysis base p_value across_q_value history_q_value class_a_q_value
    selective_q_value untested_reason`;
  const shown = isCurrent("places")
    ? `place_name verdict zone_and_address ${tested}`
    : "place_name zone_and_address link_class";
  const extra = `${isCurrent("places") ? tests : ""} zone place_number sections address latitude
    longitude link_class analysed_with`;
  const table = dataTable("places", places, shown, { municipality, extra });
  const input = el("input", {
    id: "place-search",
    type: "search",
    autocomplete: "off",
    placeholder: t("places.search_example"),
    oninput: () => table.setRows(findPlaces(places, input.value)),
    onkeydown: (event) => event.key === "Enter" && table.querySelector("tbody a")?.click(),
  });
  const label = el("label", { for: input.id }, t("places.search"));
  return [el("div", { class: "search", role: "search" }, label, input), table];
}

function placesSection(municipality, details) {
  const places = placesOf(details);
  if (!places.length) return null;
  const byKey = indexBy(places, placeKey);
  const links = linksOf(details, byKey);
  const map = placeMap(municipality, places);
  const card = el("div", { class: "card", "aria-live": "polite" });
  const selection = el("div", { class: "columns" }, card, map.element);

  function show(key) {
    const place = byKey.get(key);
    const content = place ? placeCard(place, byKey, links, details) : t("places.unknown");
    card.replaceChildren(el("div", {}, content));
    map.mark(place);
    return selection;
  }

  show(placeKey(places[0]));
  const [found] = details("concentration");
  const subject = found && t(`pattern.subject.${found.quantity}`);
  const content = [
    titled("h2", "places.title"),
    isCurrent("places")
      ? paragraph(t("places.about"), found && t(`pattern.${found.pattern}`, { subject }))
      : page.data.can_screen && pending("places"),
    flaggedBoxesSentence(details),
    placesTable(municipality, places),
    selection,
    linksTable(municipality, links),
  ];
  return { content, show };
}
