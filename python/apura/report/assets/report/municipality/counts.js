"use strict";

const QUANTITIES = namesIn(`finalist_a_votes finalist_b_votes other_candidates_votes valid_votes
  blank_votes null_votes turnout abstentions special_categories electorate`);

numberColumns("observed", { count: "count_round1 count_round2" });
numberColumns("derived", {
  change: "count_change votes",
  signed: "relative_change_pct rate_change_pp",
  signedTenths: "votes_per_1000_electors",
  fine: "contribution_pct",
});
codeColumns({ term: "term" });

const MEASURES = `quantity count_round1 count_round2 count_change relative_change_pct
  contribution_pct rate_change_pp`;

function countsSection(municipality, details) {
  const measures = inOrder(details("measures"), "quantity", QUANTITIES);
  return [
    titled("h2", "counts.title"),
    dataTable("counts", measures, MEASURES, { municipality }),
    footnote(t("counts.note"), transfersSentence(...details("transfers"))),
    titled("h3", "waterfall.title", "derived"),
    paragraph(t("waterfall.about")),
    el(
      "div",
      { class: "columns" },
      chart("waterfall", municipality, details),
      dataTable("waterfall", details("waterfall"), "term votes votes_per_1000_electors", {
        municipality,
      }),
    ),
    paragraph(ratioSentences(municipality)),
  ];
}

function transfersSentence(transfers) {
  if (transfers?.net_transfers_change == null) return "";
  return t("counts.transfers", {
    change: number(transfers.electorate_change, 0, true),
    recorded: number(transfers.net_transfers_change, 0, true),
    rest: number(transfers.unexplained_change, 0, true),
  });
}

/** The larger gain ratio is the one that gets quoted, so it is given with how common it is. */
function ratioSentences(municipality) {
  if (municipality.finalist_a_gain_ratio_pct == null) return [t("waterfall.no_ratio")];
  const names = finalistsOf(municipality);
  const [a, b] = [municipality.finalist_a_gain_ratio_pct, municipality.finalist_b_gain_ratio_pct];
  const side = a >= b ? "a" : "b";
  const column = `finalist_${side}_gain_ratio_pct`;
  const race = states.get(municipality.state).race_id;
  const others = municipalities.filter(
    (row) => row !== municipality && states.get(row.state).race_id === race,
  );
  const found = others.filter((row) => row[column] != null && row[column] >= municipality[column]);
  return [
    t("waterfall.ratios", { ...names, a_ratio: percent(a), b_ratio: percent(b) }),
    others.length > 0 &&
      t("waterfall.as_high", {
        name: names[side],
        found: number(found.length),
        count: others.length,
        share: percent(perHundred(found.length, others.length), 0),
      }),
    municipality.is_gain_ratio_unstable && t("waterfall.unstable"),
    el("a", { href: "#claims" }, t("waterfall.base_rates")),
  ];
}
