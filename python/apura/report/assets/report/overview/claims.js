"use strict";

numberColumns("observed", {
  count: "own_votes_round1 rival_votes_round1 other_votes_round1 boxes",
});
numberColumns("derived", {
  count: "cases finalist_a_cases finalist_b_cases excess_votes mixed_boxes",
  change: "gain rival_gain valid_votes_change",
  percent: "cases_pct a_share_round1_pct a_share_round2_pct turnout_round1_pct turnout_round2_pct",
  signed: "a_share_change_pp turnout_change_pp",
});

const CLAIM_COUNTS = "units cases unit_votes case_votes first_round_votes eliminated_votes";
const RACE_AREA = hasManyRaces ? "area" : "";
const sumOf = (items, name) => items.reduce((total, row) => total + (row[name] ?? 0), 0);
const isThisYear = (row) => row.election_year === page.data.year;

/** This election's states among rows that each list theirs, if they are not all the report's. */
function someStates(items) {
  const listed = new Set(items.filter(isThisYear).flatMap((row) => namesIn(row.states)));
  const found = [...states.keys()].filter((state) => listed.has(state));
  return found.length < states.size && { count: found.length, states: listOf(found) };
}

/** How often a claim's condition held: a sentence for each election, and a table by race. */
function baseRates(claim, cases) {
  const byRace = rows("claim_rates").filter((row) => row.claim === claim);
  const years = totalsBy(byRace, ["election_year"], namesIn(CLAIM_COUNTS));
  const inWords = (row) => {
    const share = perHundred(row.cases, row.units);
    const values = { found: number(row.cases), all: number(row.units), year: row.election_year };
    return t("claims.rate", { ...values, share: percent(share, share > 0 && share < 1 ? 2 : 1) });
  };
  const now = years.find(isThisYear);
  const earlier = years.filter((row) => !isThisYear(row)).map(inWords);
  const sentences = now && [
    el("b", {}, t(`claims.${claim}.now`, { rate: inWords(now) })),
    cases.length > 0 && t("claims.whose", { names: tally(cases, finalistName, 6) }),
    earlier.length ? t("claims.earlier", { rates: listOf(earlier) }) : t("claims.no_earlier"),
    someStates(byRace) && t("claims.some_states", someStates(byRace)),
  ];
  const table = foldedTable(
    `${claim}_rates`,
    byRace.map((row) => ({ ...row, cases_pct: perHundred(row.cases, row.units) })),
    `election_year ${RACE_AREA} units cases cases_pct finalist_a_name finalist_a_cases
     finalist_b_name finalist_b_cases`,
  );
  return { years, now, sentences, table };
}

/** The commonest names among `items`, each with its count. */
function tally(items, nameOf, most) {
  const counted = items.map((row) => ({ name: nameOf(row), count: 1 }));
  const groups = sorted(totalsBy(counted, ["name"], ["count"]), (row) => -row.count);
  return listOf(groups.slice(0, most).map(({ name, count }) => `${name} (${number(count)})`));
}

const finalistName = (row) => candidateOf(row.race_id, row.candidate_number).candidate_name;

PARTS.excess_gain = function () {
  const items = named(rows("excess_gains"));
  const { years, sentences, table } = baseRates("excess_gain", items);
  const shares = years.map(({ eliminated_votes, first_round_votes, election_year: year }) => {
    const share = percent(perHundred(eliminated_votes, first_round_votes), 0);
    return t("claims.excess_gain.share", { share, year });
  });
  return [
    paragraph(sentences),
    paragraph(
      t("claims.excess_gain.about"),
      t("claims.excess_gain.eliminated", { shares: listOf(shares) }),
    ),
    table,
    foldedTable(
      "excess_gains",
      items,
      `municipality_name ${STATE} candidate_name gain other_candidates_votes excess_votes
       valid_votes_change rival_gain`,
      { extra: MUNICIPALITY_IDS },
    ),
  ];
};

function unanimousInWords(boxes, now) {
  const paired = boxes.filter((box) => box.own_votes_round1 != null);
  const firstRound = namesIn("own_votes_round1 rival_votes_round1 other_votes_round1");
  const [own, rival, other] = firstRound.map((name) => sumOf(paired, name));
  const placeOf = (box) => (hasManyStates ? term("area_code", box.state) : box.municipality_name);
  return [
    t("claims.unanimous.where", { names: tally(boxes, placeOf, 5) }),
    t("claims.unanimous.size", {
      votes: number(now.case_votes),
      mean: number(now.case_votes / now.cases),
      usual: number(now.unit_votes / now.units),
    }),
    own + rival + other > 0 &&
      t("claims.unanimous.first_round", {
        share: percent(perHundred(own, own + rival + other)),
        count: paired.filter((box) => !box.rival_votes_round1).length,
      }),
  ];
}

PARTS.unanimous = function () {
  const boxes = named(rows("unanimous_boxes"));
  const { now, sentences, table } = baseRates("unanimous_section", boxes);
  if (!now) return notLoaded();
  return [
    paragraph(sentences),
    paragraph(boxes.length > 0 && unanimousInWords(boxes, now)),
    paragraph(t("claims.unanimous.about")),
    table,
    foldedTable(
      "unanimous_boxes",
      boxes,
      `municipality_name ${STATE} place_name zone section candidate_name votes_round2
       own_votes_round1 rival_votes_round1 other_votes_round1`,
      { extra: `place_number ${MUNICIPALITY_IDS}` },
    ),
  ];
};

function notLoaded() {
  const command = el("code", {}, page.data.places_command);
  return el("p", { class: "notice" }, t("claims.no_boxes"), " ", command);
}

PARTS.turnout = function () {
  const items = rows("turnout").map((row) => ({
    ...row,
    area: states.get(row.area)?.state_name ?? term("region", row.area),
  }));
  const areas = items.filter(isThisYear).map((row) => row.area);
  const years = [...new Set(items.map((row) => row.election_year))];
  const found = indexBy(items, (row) => `${row.area} ${row.election_year}`);
  function cell(row, column) {
    const one = found.get(`${areas[row]} ${years[column]}`);
    if (!one) return el("td", { class: "number" }, MISSING);
    const levels = `${percent(one.turnout_round1_pct)} → ${percent(one.turnout_round2_pct)}`;
    const change = el("b", {}, number(one.turnout_change_pp, 2, true), !one.is_whole && "†");
    return el("td", { class: "number" }, change, el("small", {}, levels));
  }
  const columns = `area election_year turnout_round1_pct turnout_round2_pct turnout_change_pp
    is_whole`;
  return [
    paragraph(t("claims.turnout.about"), page.data.area !== "all" && t("claims.turnout.one_state")),
    tableFrame(
      "turnout",
      matrix(t("column.area"), areas, years.map(String), cell),
      items.some((row) => !row.is_whole) && el("span", {}, t("claims.turnout.partial")),
      csvButton("turnout", () => items, columns),
    ),
  ];
};
yesNoColumns(undefined, "is_whole");

function withShares(row) {
  const [first, second] = [1, 2].map((round) => {
    const [a, b] = ["a", "b"].map((side) => row[`finalist_${side}_votes_round${round}`]);
    return perHundred(a, a + b);
  });
  const change = first == null || second == null ? null : second - first;
  const shares = {
    a_share_round1_pct: first,
    a_share_round2_pct: second,
    a_share_change_pp: change,
  };
  return { ...row, ...shares, boxes: row.sections, mixed_boxes: row.mixed_sections };
}

PARTS.machines = function () {
  const models = rows("machine_models").map(withShares);
  if (!models.some(isThisYear)) return paragraph(t("claims.machines.unknown"));
  const shares = "finalist_a_name a_share_round1_pct a_share_round2_pct a_share_change_pp";
  async function byMunicipality() {
    const items = named(await allDetails("machines")).map(withShares);
    const shown = `municipality_name ${STATE} machine_model boxes ${shares}`;
    return dataTable("machines_by_municipality", items, shown, { extra: MUNICIPALITY_IDS });
  }
  const compared = comparedGroups().filter(([first]) => first.group_kind === "machine_model");
  const now = models.filter(isThisYear);
  return [
    paragraph(
      t("claims.machines.about", {
        mixed: number(sumOf(now, "mixed_boxes")),
        all: number(sumOf(now, "boxes")),
      }),
      someStates(models) && t("claims.machines.some_states", someStates(models)),
      models.every(isThisYear) && t("claims.machines.no_earlier"),
    ),
    dataTable(
      "machines",
      models,
      `machine_model election_year ${RACE_AREA} boxes municipalities ${shares}`,
      { extra: "mixed_boxes" },
    ),
    compared.length ? compared.map(comparison) : footnote(t("claims.machines.not_compared")),
    folded(t("fold.machines_by_municipality"), byMunicipality),
  ];
};
