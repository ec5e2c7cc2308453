"use strict";

function placeCard(place, placesByKey, links, details) {
  return [
    el(
      "h4",
      {},
      el("a", { href: placeHref(place) }, place.place_name ?? t("places.unnamed")),
      " ",
      isCurrent("places") && badge(verdictOf(place)),
    ),
    footnote(t("places.code", place), place.address),
    isCurrent("places") && placeFinding(place, placesByKey.get(place.analysed_with)),
    ballotBoxesOf(place, details),
    links.filter((link) => placeKey(link) === placeKey(place)).map(linkInWords),
  ];
}

function placeFinding(place, host) {
  const shared = host && [
    t("places.aggregated"),
    el("a", { href: placeHref(host) }, host.place_name ?? t("places.unnamed")),
  ];
  if (place.p_value == null) {
    const reason = term("reason", place.untested_reason);
    return [paragraph(shared), paragraph(reason && t("places.untested", { reason }))];
  }
  const shift = place.further_shift_votes;
  return [
    paragraph(shared),
    paragraph(
      place.is_flagged && t(`places.flagged_by.${place.analysis}`),
      el("b", {}, t("places.unusual")),
      deviationSentence(place),
      kindLabel("estimated"),
    ),
    paragraph(
      place.is_flagged
        ? t("caveat_short")
        : shift == null
          ? t("power.blind")
          : t("places.power", { count: shift }),
    ),
  ];
}
