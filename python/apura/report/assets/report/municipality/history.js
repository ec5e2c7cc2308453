"use strict";

numberColumns("observed", { count: "votes_round2" });
numberColumns("derived", { percent: "share_round1_pct share_round2_pct" });
codeColumns({ indicator: "role" });
COLUMNS.candidate_name = {
  value(row) {
    if (row.candidate_number == null) return null;
    const { candidate_name: name, party } = candidateOf(row.race_id, row.candidate_number) ?? {};
    return `${name ?? ""} (${[party, row.candidate_number].filter(Boolean).join(", ")})`;
  },
};

function historySection(municipality, details) {
  const changes = details("history");
  const hasPast = changes.some((row) => !row.is_current);
  const votes = sorted(details("votes"), (row) => -row.election_year);
  const shares = "candidate_name election_year share_round1_pct share_round2_pct votes_round2";
  return [
    titled("h2", "history.title", "derived"),
    paragraph(t(hasPast ? "history.about" : "history.none")),
    el(
      "div",
      { class: "columns" },
      hasPast && chart("history", municipality, details),
      dataTable("votes", votes, shares, { municipality }),
    ),
    hasPast &&
      foldedTable("history", changes, "indicator election_year candidate_name observed", {
        municipality,
      }),
  ];
}
