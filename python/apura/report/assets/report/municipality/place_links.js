"use strict";

const EVIDENCE = "code_evidence name_evidence address_evidence sections_evidence location_evidence";

codeColumns({
  link_rule: "rule",
  ...Object.fromEntries(namesIn(EVIDENCE).map((name) => [name, "evidence"])),
});

/** An unresolved link names its likeliest candidate, which must never pass for the earlier place. */
function linksOf(details, placesByKey) {
  return details("links").map((link) => {
    const { place_name, address } = placesByKey.get(placeKey(link)) ?? {};
    const role = link.link_class === "C" ? "rejected" : "previous";
    return {
      ...link,
      place_name,
      address,
      previous_election_year: link.previous_election_year ?? page.data.previous_year,
      [`${role}_place_name`]: link.earlier_name === "" ? place_name : link.earlier_name,
      [`${role}_address`]: link.earlier_address === "" ? address : link.earlier_address,
    };
  });
}

function linkInWords(link) {
  const { previous_place_name: earlier, rejected_place_name: rejected } = link;
  const evidence = columnsNamed(EVIDENCE).map(
    ({ heading, value }) => `${heading}: ${value(link) ?? MISSING}`,
  );
  return [
    paragraph(
      el("b", {}, t(`link.${link.link_class}`, { year: link.previous_election_year })),
      earlier && t("link.earlier", { name: earlier }),
      `${term("rule", link.link_rule)}.`,
    ),
    footnote(
      rejected && el("span", {}, t("link.rejected"), " ", el("s", {}, rejected), "."),
      (earlier || rejected) && evidence.join(" · "),
    ),
  ];
}

function linksTable(municipality, links) {
  return foldedTable(
    "links",
    links,
    `place_name link_class previous_election_year previous_place_name rejected_place_name link_rule
     ${EVIDENCE}`,
    {
      municipality,
      extra: "zone place_number address previous_address rejected_address linked_on",
    },
  );
}
