"use strict";

numberColumns("derived", { signed: "raw_difference", count: "comparable_units" });
numberColumns("estimated", {
  deviation: "effect",
  deviationVotes: "effect_votes",
  decimal: "detectable_effect",
});
rangeColumn("effect", "effect_low90", "effect_high90");
rangeColumn("effect_votes", "low90_votes", "high90_votes");
codeColumns({ no_effect_reason: "no_effect" });
COLUMNS.measure = {
  value({ indicator, finalist_a_name: name }) {
    const key = `compared.${indicator}`;
    return key in page.text ? t(key, { a: name ?? t("finalist.a") }) : indicator;
  },
};

/** The rows of each group that was compared. */
function comparedGroups() {
  const rough = (votes) => votes && Number(votes.toPrecision(2));
  const items = rows("group_comparisons").map((row) => ({
    ...row,
    effect_low90: row.low90,
    effect_high90: row.high90,
    ...Object.fromEntries(
      namesIn("effect_votes low90_votes high90_votes").map((name) => [name, rough(row[name])]),
    ),
  }));
  const names = [...new Set(items.map((row) => row.group_name))];
  return names.map((name) => items.filter((row) => row.group_name === name));
}

/** Given the first round, the share's level only repeats its change, so it is counted once. */
function placeboSentence(placebos) {
  const isRepeat = (row) => row.indicator === "runoff_share" && row.compared_on === "first_round";
  const tested = placebos.filter((row) => row.p_value != null && !isRepeat(row));
  const found = number(tested.filter((row) => row.p_value < 0.05).length);
  const count = tested.length;
  return count ? t("comparisons.placebos", { found, count }) : t("comparisons.no_placebo");
}

function comparison(items) {
  const now = items.filter((row) => !row.is_placebo);
  const placebos = items.filter((row) => row.is_placebo);
  const [first] = now;
  const name = first.group_name.replace(/[^,]+/g, (part) => term("region", term("event", part)));
  const reasons = [...new Set(now.map((row) => row.no_effect_reason).filter(Boolean))];
  const columns = "measure raw_difference effect p_value detectable_effect";
  const options = { extra: "group_name no_effect_reason", part: first.group_name };
  return el(
    "div",
    { class: "comparison" },
    el("h4", {}, t("comparisons.group", { name })),
    paragraph(
      t(`comparisons.units.${first.unit_level}`, {
        count: first.group_units,
        others: number(first.other_units),
      }),
      first.margin_votes != null &&
        t("comparisons.margin", { count: Math.abs(first.margin_votes) }),
      first.base_kind === "turnout" && t("comparisons.by_turnout"),
      reasons.map((reason) => t("comparisons.no_effect", { reason: term("no_effect", reason) })),
    ),
    dataTable("comparison", now, `${columns} effect_votes comparable_units`, options),
    paragraph(placeboSentence(placebos)),
    foldedTable("placebos", placebos, `compared_year ${columns}`, options),
    footnote(
      t("comparisons.caution"),
      t("comparisons.tried", {
        count: Math.max(...rows("group_comparisons").map((row) => row.comparisons_tried)),
      }),
      first.label && t(`label_note.${first.label}`),
    ),
  );
}

PARTS.comparisons = () =>
  comparedGroups()
    .filter(([first]) => first.group_kind !== "machine_model")
    .map(comparison);
