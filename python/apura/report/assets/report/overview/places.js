"use strict";

const PLACE_COUNTS = "places eligible_places examined_places excluded_places flagged_places";

numberColumns("derived", {
  count: "eligible_places examined_places excluded_places median_turnout",
  percent: `abstention_pct finalist_a_pct finalist_b_pct other_candidates_pct blank_null_pct
    with_coordinates_pct`,
  share: "inclusion_probability",
});
numberColumns("estimated", { count: "flagged_places" });
yesNoColumns(undefined, "is_linked");
codeColumns({ analysis: "analysis" });
COLUMNS.municipal_verdict = {
  value: ({ is_municipality_flagged: isFlagged }) =>
    t(`verdict.${isFlagged == null ? "untested" : isFlagged ? "flagged" : "not_flagged"}`),
};

PARTS.screening = function () {
  const items = rows("screening");
  const groups = totalsBy(items, ["analysis", "is_municipality_flagged"], namesIn(PLACE_COUNTS));
  const flagged = named(rows("flagged_places"));
  const ids = { extra: MUNICIPALITY_IDS };
  return [
    flagged.length > 0 &&
      dataTable(
        "flagged_places",
        flagged,
        `place_name municipality_name ${STATE} analysis unusual_quantity deviation_votes q_value`,
        { extra: `zone place_number address base p_value ${MUNICIPALITY_IDS}` },
      ),
    foldedTable(
      "screening_totals",
      sorted(groups, (row) => row.analysis),
      `analysis municipal_verdict ${PLACE_COUNTS}`,
    ),
    foldedTable(
      "screening",
      named(items),
      `municipality_name ${STATE} analysis municipal_verdict ${PLACE_COUNTS}`,
      ids,
    ),
    foldedTable(
      "place_calibration",
      rows("place_calibration"),
      "analysis checked_year size_class threshold units share_below",
    ),
    foldedTable(
      "place_power",
      rows("place_power"),
      "analysis scenario size_per_100_electors trials power",
    ),
    foldedTable(
      "place_controls",
      named(rows("place_controls")),
      `place_name municipality_name ${STATE} zone place_number inclusion_probability seed`,
      ids,
    ),
  ];
};

PARTS.coverage = function () {
  const items = rows("link_totals");
  const counts = "places electorate turnout";
  const reasons = "election_year link_class exclusion_reason";
  async function byMunicipality() {
    const shown = `municipality_name ${STATE} ${reasons} ${counts}`;
    const found = named(await allDetails("link_coverage"));
    return dataTable("link_coverage", found, shown, { extra: MUNICIPALITY_IDS });
  }
  function totals(keys) {
    const groups = totalsBy(items, namesIn(keys), namesIn(counts));
    return sorted(
      sorted(groups, (row) => row.link_class),
      (row) => -row.election_year,
    );
  }
  return [
    dataTable(
      "link_classes",
      totals("election_year link_class"),
      `election_year link_class ${counts}`,
    ),
    foldedTable(
      "exclusions",
      totals(reasons).filter((row) => row.exclusion_reason),
      `${reasons} ${counts}`,
    ),
    folded(t("fold.link_coverage"), byMunicipality),
    foldedTable(
      "link_profiles",
      rows("link_profiles"),
      `${STATE} is_linked places median_turnout abstention_pct ${FINALIST_NAMES} finalist_a_pct
       finalist_b_pct other_candidates_pct blank_null_pct with_coordinates_pct`,
    ),
  ];
};
