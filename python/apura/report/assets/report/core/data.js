"use strict";

function rowsOf(columns = {}, isWanted = () => true) {
  const names = Object.keys(columns);
  const indexes = [...(columns[names[0]] ?? []).keys()].filter(isWanted);
  return indexes.map((index) => {
    const row = {};
    for (const name of names) row[name] = columns[name][index];
    return row;
  });
}

/** An overview table's rows; none if its analysis has not been run. */
const rows = (name) => rowsOf(page.data.tables[name]);
const isCurrent = (analysis) => page.data.sources[analysis]?.status === "current";
const indexBy = (items, key) => new Map(items.map((item) => [key(item), item]));
const perHundred = (votes, base) => (base && votes != null ? (100 * votes) / base : null);
const collator = new Intl.Collator(page.locale, { numeric: true });
const listOf = (items) => new Intl.ListFormat(page.locale).format(items);

// What fills each `data-part` of the templates. Each overview module adds its own.
const PARTS = {};

const [summary] = rows("summary");
const races = rows("races");
const states = indexBy(rows("states"), (row) => row.state);
const hasManyStates = states.size > 1;
const hasManyRaces = races.length > 1;

const testsById = indexBy(rows("tests"), (test) => test.municipality_id_tse);
const municipalities = rows("municipalities").map((row) => {
  const search_key = fold(row.municipality_name);
  return withRates(Object.assign(row, testsById.get(row.municipality_id_tse), { search_key }));
});
const municipalitiesById = indexBy(municipalities, (row) => row.municipality_id_tse);

/** Adds a test's deviation and its range per 100 electors. */
function withRates(test) {
  for (const name of ["deviation", "deviation_low90", "deviation_high90"]) {
    test[`${name}_per_100`] = perHundred(test[`${name}_votes`], test.electorate);
  }
  return test;
}

/** The names `a` and `b` in a row's race. Across several races they can only be described. */
function finalistsOf({ race_id, state, municipality_id_tse: id } = {}) {
  const wanted = race_id ?? states.get(state ?? municipalitiesById.get(id)?.state)?.race_id;
  const race = hasManyRaces ? races.find((one) => one.race_id === wanted) : races[0];
  return {
    a: race?.finalist_a_name ?? t("finalist.a"),
    b: race?.finalist_b_name ?? t("finalist.b"),
  };
}

/** Rows with their municipality's name, state and IBGE code. */
function named(items) {
  return items.map((item) => {
    const { municipality_name, state, municipality_id_ibge } =
      municipalitiesById.get(item.municipality_id_tse) ?? {};
    return { municipality_name, state, municipality_id_ibge, ...item };
  });
}

/** Lower case without accents or punctuation, for search and links. */
function fold(text) {
  const plain = text
    .normalize("NFD")
    .replace(/\p{M}|['’`´]/gu, "")
    .toLowerCase();
  return plain.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

const codeOf = (row) => row.municipality_id_ibge ?? row.municipality_id_tse;
const slugOf = (row) => `${codeOf(row)}-${row.search_key.replaceAll(" ", "-")}`;
const titleOf = (row) => `${row.municipality_name} (${row.state})`;
const municipalityLink = (row) => el("a", { href: `#${slugOf(row)}` }, row.municipality_name);

function placeHref({ municipality_id_tse: id, zone, place_number }) {
  return `#${slugOf(municipalitiesById.get(id))}/${zone}/${place_number}`;
}

function verdictOf(test) {
  if (test.p_value == null) return "untested";
  return test.is_flagged ? "flagged" : "not_flagged";
}

const unpacked = new Map();
// Vega and the packs of details follow these scripts in the file.
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

async function unpack(state) {
  await parsed;
  const binary = atob(document.getElementById(`pack-${state}`).textContent);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

function packOf(state) {
  if (!unpacked.has(state)) unpacked.set(state, unpack(state));
  return unpacked.get(state);
}

/** A detail table's rows in every state. */
async function allDetails(name) {
  const packs = await Promise.all([...states.keys()].map(packOf));
  return packs.flatMap((pack) => rowsOf(pack[name]));
}

/** A function from a table's name to this municipality's rows of it. */
async function detailsOf({ state, municipality_id_tse: id }) {
  const pack = await packOf(state);
  return (name) => {
    const columns = pack[name] ?? page.data.tables[name];
    return rowsOf(columns, (row) => columns.municipality_id_tse[row] === id);
  };
}

/** The rows that have one of `codes` in `column`, in that order. */
function inOrder(items, column, codes) {
  return codes.flatMap((code) => items.filter((item) => item[column] === code));
}

/** Empty cells come last in either direction. */
function sorted(items, value, sign = 1) {
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : a - b);
  return items
    .map((item) => [value(item), item])
    .sort(([a], [b]) => (a == null || b == null ? (a == null) - (b == null) : sign * compare(a, b)))
    .map(([, item]) => item);
}

/** Rows that share the values of `keys`, with `measures` summed. An unknown part stays unknown. */
function totalsBy(items, keys, measures) {
  const groups = new Map();
  for (const item of items) {
    const id = JSON.stringify(keys.map((key) => item[key]));
    const group = groups.get(id);
    if (!group) groups.set(id, { ...item });
    for (const name of group ? measures : []) {
      group[name] = group[name] == null || item[name] == null ? null : group[name] + item[name];
    }
  }
  return [...groups.values()];
}

const candidates = indexBy(rows("candidates"), (row) => `${row.race_id} ${row.candidate_number}`);
const candidateOf = (race, ballotNumber) => candidates.get(`${race} ${ballotNumber}`);
