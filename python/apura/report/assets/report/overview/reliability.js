"use strict";

numberColumns("observed", { decimal: "seconds" });
numberColumns("derived", { decimal: "size_per_100_electors", share: "threshold" });
numberColumns("estimated", {
  count: "flagged flags_kept false_flags",
  decimal: "mean_absolute_error rank_correlation width_ratio",
  fine: "error_change",
  share: `share_below share_below_without_events power power_smallest_fifth power_largest_fifth
    coverage90 false_alarms_05 false_alarms_01 realised_fdr`,
});
rangeColumn("error_change", "error_change_low90", "error_change_high90");
yesNoColumns("estimated", "is_wide");
yesNoColumns(undefined, "is_used");
codeColumns({
  holdout: "holdout",
  layout: "layout",
  model: "model",
  scenario: "scenario",
  split: "split",
  unused_reason: "unused",
  variant: "variant",
});
COLUMNS.data_needed = {
  value: (row) => listOf(row.data_needed.split(",").map((code) => term("data", code))),
};

/** The columns of `names` that these rows have; runs of earlier versions lack some. */
function present(items, names) {
  return namesIn(names)
    .filter((name) => items.some((row) => row[name] != null))
    .join(" ");
}

PARTS.calibration = function () {
  const items = rows("audit_calibration");
  const own = items.find(
    (row) =>
      row.threshold === 0.05 && row.size_class === "all" && row.checked_year === page.data.year,
  );
  const columns = "checked_year size_class threshold units share_below share_below_without_events";
  return [
    own &&
      paragraph(
        t("trust.calibration_found", { share: percent(100 * own.share_below), count: own.units }),
      ),
    chart("calibration"),
    foldedTable("calibration", items, present(items, columns)),
  ];
};

PARTS.power = function () {
  const items = rows("audit_power");
  const columns =
    "scenario size_per_100_electors trials power power_smallest_fifth power_largest_fifth";
  return [chart("power"), foldedTable("power", items, present(items, columns))];
};

PARTS.assumptions = function () {
  const covariates = rows("audit_covariates").map((row) => ({
    ...row,
    predictor: term(row.kind === "event" ? "event" : "covariate", row.name),
    unused_reason: row.reason,
  }));
  const used = covariates.filter((row) => row.is_used).map((row) => row.predictor);
  const unused = covariates
    .filter((row) => !row.is_used)
    .map((row) => `${row.predictor} (${term("unused", row.reason)})`);
  const spreads = rows("audit_spreads").map((row) => ({ ...row, area: term("choice", row.area) }));
  return [
    covariates.length > 0 && titled("h3", "trust.covariates.title"),
    paragraph(used.length > 0 && t("trust.covariates.used", { names: used.join("; ") })),
    paragraph(unused.length > 0 && t("trust.covariates.unused", { names: unused.join("; ") })),
    foldedTable("covariates", covariates, "predictor is_used unused_reason municipalities"),
    foldedTable("spreads", spreads, "area split earlier_year width_ratio q_value is_wide"),
  ];
};

PARTS.validation = function () {
  const holdouts = rows("validation_holdouts").filter((row) => row.indicator === "all");
  return [
    foldedTable(
      "holdouts",
      sorted(holdouts, (row) => row.size_class !== "all"),
      `holdout checked_year model size_class municipalities mean_absolute_error coverage90
       false_alarms_05`,
      { extra: "false_alarms_01" },
    ),
    foldedTable(
      "planted",
      rows("validation_power"),
      "scenario layout size_per_100_electors trials power false_flags realised_fdr",
    ),
    foldedTable(
      "variants",
      rows("validation_variants"),
      "variant mean_absolute_error error_change flagged flags_kept rank_correlation seconds",
      { extra: "coverage90 data_needed" },
    ),
  ];
};
