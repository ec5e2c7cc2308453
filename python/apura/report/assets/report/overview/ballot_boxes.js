"use strict";

PARTS.box_findings = function () {
  const tested = rows("box_counts").find((row) => row.untested_reason == null)?.units ?? 0;
  const [{ null_source: source } = {}] = rows("section_summaries");
  return paragraph(
    t("boxes.found", { count: rows("flagged_boxes").length, tested: number(tested) }),
    t("boxes.about"),
    source && t(`null_source.${source}`),
    t("caveat_short"),
  );
};

PARTS.ballot_boxes = function () {
  const flagged = named(rows("flagged_boxes"));
  const untested = rows("box_counts").filter((row) => row.untested_reason);
  return [
    flagged.length > 0 &&
      dataTable(
        "flagged_boxes",
        flagged,
        `place_name municipality_name ${STATE} zone section unusual_quantity deviation_votes q_value`,
        { extra: `place_number p_value ${MUNICIPALITY_IDS}` },
      ),
    foldedTable(
      "section_calibration",
      rows("section_calibration"),
      "checked_year size_class threshold units share_below",
    ),
    foldedTable(
      "section_power",
      rows("section_power"),
      "scenario size_per_100_electors trials power",
    ),
    foldedTable("untested_boxes", untested, "untested_reason units"),
  ];
};
