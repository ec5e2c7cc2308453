"use strict";

const POOLS = ["within_state", "across_states"];

numberColumns("derived", { signed: MODELLED.map((name) => `${name}_per_100`).join(" ") });

function changesPerHundred(row) {
  const change = (name) => [`${name}_per_100`, perHundred(row[`${name}_change`], row.electorate)];
  return { ...row, ...Object.fromEntries(MODELLED.map(change)) };
}

async function matchesSection(municipality, details) {
  const title = titled("h2", "matches.title");
  if (!isCurrent("matches")) return [title, pending("matches")];
  const matches = inOrder(details("matches"), "pool", POOLS);
  // Another race has other finalists, whose gains cannot share this table's columns.
  const race = states.get(municipality.state).race_id;
  const isHere = (match) =>
    municipalitiesById.has(match.match_id_tse) && states.get(match.match_state).race_id === race;
  const here = matches.filter(isHere).map((match) => ({
    ...municipalitiesById.get(match.match_id_tse),
    distance: match.distance,
  }));
  const nameOf = ({ match_id_tse: id, match_name: name, match_state: state }) =>
    `${name ?? municipalitiesById.get(id).municipality_name} (${state})`;
  const elsewhere = matches.filter((match) => !isHere(match)).map(nameOf);
  const changes = MODELLED.map((name) => `${name}_per_100`).join(" ");
  const unmatched = (row) =>
    t("matches.unmatched", {
      pool: term("pool", row.pool),
      reason: term("reason", row.unmatched_reason),
    });
  const neighbours = here.filter((row) => row.state === municipality.state);
  return [
    title,
    paragraph(t("matches.about")),
    here.length > 0 &&
      dataTable(
        "matches",
        [municipality, ...here].map(changesPerHundred),
        `municipality_name state verdict distance ${changes}`,
        { municipality },
      ),
    paragraph(elsewhere.length > 0 && t("matches.elsewhere", { names: listOf(elsewhere) })),
    paragraph(details("unmatched").map(unmatched)),
    await recurrenceOf(municipality, details, neighbours),
    here.length > 0 &&
      folded(t("fold.side_by_side"), () => sideBySide([municipality, ...here], municipality)),
    foldedTable(
      "match_comparisons",
      details("match_comparisons"),
      "pool quantity observed matches_mean matches_low matches_high",
      { municipality },
    ),
  ];
}

/** The count that set the municipality apart, beside its matches' deviations in the same count. */
async function recurrenceOf(municipality, details, neighbours) {
  const found = inOrder(details("recurrence"), "pool", POOLS);
  if (!found.length || municipality.quantity == null) return false;
  async function sameCount(row) {
    const { quantity, observed_votes, predicted_votes, deviation_votes } =
      predictionsOf(await detailsOf(row)).find((one) => one.quantity === municipality.quantity) ??
      {};
    const { municipality_name, municipality_id_tse, municipality_id_ibge, state } = row;
    const ids = { municipality_name, municipality_id_tse, municipality_id_ibge, state };
    return { ...ids, quantity, observed_votes, predicted_votes, deviation_votes };
  }
  const sentence = (row) =>
    t(`matches.${row.is_recurring ? "recurs" : "does_not_recur"}`, {
      pool: term("pool", row.pool),
      found: number(row.recurring_matches),
      flagged: number(row.flagged_matches),
      count: row.matches,
    });
  return [
    titled("h3", "matches.pattern_title", "estimated"),
    paragraph(t("matches.pattern"), found.map(sentence)),
    neighbours.length > 0 &&
      dataTable(
        "same_count",
        await Promise.all([municipality, ...neighbours].map(sameCount)),
        "municipality_name quantity observed_votes predicted_votes deviation_votes",
        { municipality },
      ),
  ];
}
