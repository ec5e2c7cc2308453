"use strict";

numberColumns("derived", { signed: "observed", change: "observed_votes", percent: "raw_pct" });
numberColumns("estimated", {
  signed: "predicted",
  change: "predicted_votes",
  percent: "regularised_pct",
  signedTenths: "score",
});
rangeColumn("predicted", "low90", "high90");
rangeColumn("regularised_pct", "low90_pct", "high90_pct");

function predictionsOf(details) {
  return inOrder(details("predictions"), "quantity", MODELLED).map((row) => ({
    ...row,
    deviation_votes: row.predicted_votes == null ? null : row.observed_votes - row.predicted_votes,
  }));
}

function expectedSection(municipality, details) {
  const predictions = predictionsOf(details);
  const benchmark = inOrder(details("benchmark"), "quantity", MODELLED);
  const options = { municipality };
  const frame = (model, figure, table) => [
    titled("h2", "expected.title", "estimated"),
    paragraph(t(`expected.${model}`)),
    el("div", { class: "columns" }, chart(figure, municipality, details), table),
  ];
  if (!predictions.some((row) => row.predicted != null)) {
    const table = dataTable("benchmark", benchmark, "quantity observed predicted", options);
    return benchmark.some((row) => row.predicted != null) && frame("benchmark", "benchmark", table);
  }
  const score = predictions[0].score == null ? "" : "score";
  const table = dataTable(
    "expected",
    predictions,
    `quantity observed_votes predicted_votes deviation_votes ${score}`,
    { municipality, extra: "observed predicted q_value" },
  );
  const estimates = [...QUANTITIES, "finalist_a_gain_ratio", "finalist_b_gain_ratio"];
  return [
    frame("predictions", "expected", table),
    foldedTable("benchmark", benchmark, "quantity observed predicted", options),
    foldedTable(
      "estimates",
      inOrder(details("estimates"), "quantity", estimates),
      "quantity raw_pct regularised_pct",
      options,
    ),
  ];
}
