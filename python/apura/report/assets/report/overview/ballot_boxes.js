"use strict";

PARTS.ballot_boxes = function () {
  const counts = rows("box_counts");
  const flagged = named(rows("flagged_boxes"));
  const tested = counts.find((row) => row.untested_reason == null)?.units ?? 0;
  const [{ null_source: source } = {}] = rows("section_summaries");
  const power = rows("section_power");
  const caught = power.find(
    (row) => row.scenario === "vote_shift" && row.power >= page.data.usual_power,
  );
  return [
    paragraph(
      t("boxes.found", { count: flagged.length, tested: number(tested) }),
      t("boxes.about"),
      source && t(`null_source.${source}`),
      caught && t("boxes.power", { size: number(caught.size_per_100_electors, 1) }),
      t("caveat_short"),
    ),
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
    foldedTable("section_power", power, "scenario size_per_100_electors trials power"),
    foldedTable(
      "untested_boxes",
      counts.filter((row) => row.untested_reason),
      "untested_reason units",
    ),
  ];
};
