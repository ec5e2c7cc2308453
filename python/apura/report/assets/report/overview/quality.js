"use strict";

numberColumns("derived", {
  count: "total_observed total_expected passed listed unexpected_rows listed_units checked_units",
  deviationVotes: "residual",
  fine: "observed_value",
});
codeColumns({
  category: "category",
  check_name: "check",
  column_name: "measure",
  expectation: "expectation",
  status: "status",
});
COLUMNS.detail = { value: qualityDetail };

/** A detail's value is a count's or a covariate's code, or a name that needs no wording. */
function qualityDetail({ detail_code: code, detail_value: value, ...row }) {
  const groups = ["quantity", "covariate"];
  const known = groups.map((group) => `${group}.${value}`).find((key) => key in page.text);
  const worded = known ? t(known, finalistsOf(row)) : value;
  if (!(`detail.${code}` in page.text)) return worded;
  const counts = { listed: number(row.listed_units), checked: number(row.checked_units) };
  return t(`detail.${code}`, { value: worded ?? "", ...counts });
}

PARTS.quality = function () {
  const items = rows("quality").map((row) => ({
    ...row,
    passed: Number(row.status === "pass"),
    listed: Number(row.status !== "pass"),
  }));
  const groups = totalsBy(items, ["category", "check_name"], ["passed", "listed"]);
  const residuals = items.filter((row) => row.category === "residual");
  const where = "election_year round state municipality_name";
  const counts = "total_observed total_expected";
  return [
    paragraph(
      el(
        "b",
        {},
        t(residuals.length ? "quality.faults" : "quality.clean", { count: residuals.length }),
      ),
    ),
    dataTable(
      "checks",
      sorted(groups, (row) => (row.category === "residual" ? "" : row.category)),
      "check_name listed passed category",
    ),
    foldedTable("residuals", residuals, `check_name residual detail ${where} ${counts}`, {
      extra: "zone",
    }),
    foldedTable("quality", items, `check_name status detail ${where} ${counts} residual`, {
      extra: "zone category",
    }),
    foldedTable(
      "expectations",
      rows("expectations"),
      "column_name status expectation election_year unexpected_rows observed_value example",
    ),
  ];
};
