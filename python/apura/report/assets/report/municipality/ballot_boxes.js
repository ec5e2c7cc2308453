"use strict";

const boxKey = (box) => `${box.zone} ${box.section}`;

for (const side of ["a", "b"]) {
  const [first, second] = [1, 2].map((round) => `finalist_${side}_votes_round${round}`);
  numberColumns("observed", { count: `${first} ${second}` });
  COLUMNS[`finalist_${side}_rounds`] = {
    ...COLUMNS[second],
    value: (row) => `${number(row[first])} → ${number(row[second])}`,
    show: (text) => text,
  };
}

function flaggedBoxesSentence(details) {
  const links = details("flagged_boxes")
    .filter((box) => box.place_number != null)
    .map((box, index) => [
      index > 0 && "; ",
      el("a", { href: placeHref(box) }, t("boxes.at", box)),
    ]);
  return links.length > 0 && el("p", {}, t("boxes.flagged_here"), " ", links, ".");
}

/** A place's sections with their votes and tests or, in a large report, their numbers alone. */
function ballotBoxesOf(place, details) {
  const isHere = (box) => placeKey(box) === placeKey(place);
  const tests = indexBy(details("box_tests"), boxKey);
  const boxes = details("boxes")
    .filter(isHere)
    .map((box) => ({ ...tests.get(boxKey(box)), ...box }));
  const municipality = municipalitiesById.get(place.municipality_id_tse);
  const flagged = [...tests.values()].filter((box) => isHere(box) && box.is_flagged);
  const findings = flagged.map((box) =>
    paragraph(el("b", {}, t("boxes.flagged", box)), deviationSentence(box), t("caveat_short")),
  );
  if (!boxes.length) {
    const sections = namesIn(place.sections ?? "");
    const list = t("places.sections", { list: listOf(sections), count: sections.length });
    return sections.length > 0 && [findings, footnote(list, t("boxes.in_state_report"))];
  }
  const hasModels = boxes.some((box) => box.machine_model);
  const shown = `section ${isCurrent("sections") ? "verdict" : ""} finalist_a_rounds
    finalist_b_rounds ${hasModels ? "machine_model" : ""}`;
  const tested = "unusual_quantity deviation_votes p_value q_value untested_reason";
  const extra = `zone place_number finalist_a_votes_round1 finalist_a_votes_round2
    finalist_b_votes_round1 finalist_b_votes_round2 ${isCurrent("sections") ? tested : ""}`;
  return [
    findings,
    dataTable("boxes", boxes, shown, { municipality, extra, part: placeKey(place) }),
  ];
}
