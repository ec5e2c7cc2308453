"use strict";

const LISTED_AT_ONCE = 5;

numberColumns("observed", { count: "margin_size" });
numberColumns("derived", { decimal: "reversing_shift_per_100_electors" });
numberColumns("estimated", { count: "towards_winner_votes towards_loser_votes" });

PARTS.search = () => searchBox("search");

/** History's own answer: how many municipalities, events and all, were as unusual each time. */
function precedentSentence(precedents, form = "long") {
  const counts = precedents.map((row) =>
    t("precedent.one_election", {
      found: number(row.strayed_as_far),
      all: number(row.earlier_units),
      year: row.earlier_year,
    }),
  );
  return counts.length > 0 && t(`precedent.${form}`, { counts: listOf(counts) });
}

function eventSentence(municipality) {
  const events = eventsOf(municipality);
  return events.length > 0 && t("known_event", { events: listOf(events) });
}

PARTS.flags = function () {
  const precedents = rows("listed_precedents");
  const tested = municipalities.filter((row) => row.p_value != null);
  const ranked = sorted(
    sorted(tested, (row) => row.municipality_id_tse),
    (row) => row.p_value,
  );
  const flagged = ranked.filter((row) => row.is_flagged);
  const isListed = (row) =>
    precedents.some((one) => one.municipality_id_tse === row.municipality_id_tse);
  const next = ranked.filter((row) => !row.is_flagged && (!precedents.length || isListed(row)));

  function item(row) {
    const own = precedents.filter((one) => one.municipality_id_tse === row.municipality_id_tse);
    const name = el("b", {}, municipalityLink(row), hasManyStates && ` (${row.state})`);
    const history = el("small", {}, precedentSentence(own, "short"));
    const sentences = [name, badge(verdictOf(row)), deviationSentence(row), eventSentence(row)];
    return el("li", {}, paragraph(sentences, history));
  }

  function group(name, items) {
    const list = (some) => el("ul", { class: "flags" }, some.map(item));
    const rest = items.slice(LISTED_AT_ONCE);
    return (
      items.length > 0 &&
      el(
        "div",
        { "data-group": name },
        el("h3", { class: "minor" }, t(`flags.${name}.title`, { count: items.length })),
        footnote(t(`flags.${name}.note`)),
        list(items.slice(0, LISTED_AT_ONCE)),
        rest.length > 0 && folded(t("search.more", { count: rest.length }), () => list(rest)),
      )
    );
  }

  // Runs of apura 0.1 did not look events up, so their flags cannot be said to have none.
  const plain = summary.null_source ? "without_event" : "any";
  return [
    group(
      plain,
      flagged.filter((row) => !row.known_event),
    ),
    group(
      "with_event",
      flagged.filter((row) => row.known_event),
    ),
    group("next", next.slice(0, LISTED_AT_ONCE)),
  ];
};

function stakesInWords(impact) {
  const { a, b } = finalistsOf(impact);
  const sign = impact.flagged_net_votes >= 0 ? 1 : -1;
  const ends = [impact.flagged_net_low90, impact.flagged_net_high90].map((end) => sign * end);
  const isWhole = impact.margin_votes != null;
  const margin = impact.margin_votes ?? impact.area_margin_votes;
  const hasFlags = impact.flagged_towards_a_votes || impact.flagged_towards_b_votes;
  const share = perHundred(Math.abs(impact.flagged_net_votes), Math.abs(margin));
  return [
    paragraph(
      t(isWhole ? "stakes.margin" : "stakes.area_margin", {
        name: margin >= 0 ? a : b,
        count: Math.abs(margin),
      }),
      hasFlags
        ? t("stakes.flagged", {
            a,
            b,
            for_a: number(impact.flagged_towards_a_votes),
            for_b: number(impact.flagged_towards_b_votes),
            name: sign > 0 ? a : b,
            net: number(Math.abs(impact.flagged_net_votes)),
            low: number(Math.min(...ends)),
            high: number(Math.max(...ends)),
            share: percent(share, share < 1 ? 2 : 1),
          })
        : t("stakes.no_flags"),
    ),
    paragraph(
      impact.reversing_shift_votes != null &&
        t("stakes.reversal", {
          size: number(impact.reversing_shift_per_100_electors, 2),
          count: Math.round(impact.reversing_shift_votes),
        }),
    ),
  ];
}

PARTS.stakes = function () {
  const impacts = rows("audit_impact");
  if (!impacts.length) return footnote(t("stakes.not_stored"));
  const isNational =
    page.data.sources.municipalities.is_national && page.data.office === "president";
  if (!hasManyRaces)
    return [stakesInWords(impacts[0]), footnote(isNational && t("stakes.national"))];
  const shown = `state winner_name loser_name margin_size towards_winner_votes towards_loser_votes
    reversing_shift_per_100_electors`;
  return [paragraph(t("stakes.by_race")), dataTable("stakes", impacts.map(byWinner), shown)];
};

/** A race that is not loaded whole has no known winner, and so no row of figures. */
function byWinner(impact) {
  const state = races.find((race) => race.race_id === impact.race_id).area;
  if (impact.margin_votes == null) return { state };
  const [winner, loser] = impact.margin_votes >= 0 ? "ab" : "ba";
  return {
    ...impact,
    state,
    winner_name: finalistsOf(impact)[winner],
    loser_name: finalistsOf(impact)[loser],
    margin_size: Math.abs(impact.margin_votes),
    towards_winner_votes: Math.round(impact[`flagged_towards_${winner}_votes`]),
    towards_loser_votes: Math.round(impact[`flagged_towards_${loser}_votes`]),
  };
}
