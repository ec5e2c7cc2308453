"use strict";

// A column may have a `kind`, `value` (what is downloaded), `show`, `order` (what the first click
// sorts by, ascending) and `range` (the columns of its 90% range). Its heading is
// `column.<name>` in the catalogue. Each section defines the columns that are its own.
const COLUMNS = {};
const SMALLEST_SHOWN_PROBABILITY = 0.0001;

const namesIn = (text) => text.split(/\s+/).filter(Boolean);
const yesNo = (value) => (value == null ? null : t(value ? "yes" : "no"));
const badge = (verdict) => el("span", { class: `verdict ${verdict}` }, t(`verdict.${verdict}`));
const asCode = (value) => el("code", {}, value ?? MISSING);
const between = (low, high) => t("between", { low, high });

function probability(value) {
  if (value == null) return MISSING;
  if (value < SMALLEST_SHOWN_PROBABILITY) return `< ${number(SMALLEST_SHOWN_PROBABILITY, 4)}`;
  return number(value, value < 0.01 ? 4 : 3);
}

const furthestFirst = (value) => -Math.abs(value);
const NUMBER_FORMATS = {
  count: { show: (value) => number(value) },
  change: { show: (value) => number(value, 0, true) },
  decimal: { show: (value) => number(value, 2) },
  tenths: { show: (value) => number(value, 1) },
  signedTenths: { show: (value) => number(value, 1, true) },
  signed: { show: (value) => number(value, 2, true) },
  fine: { show: (value) => number(value, 3, true) },
  percent: { show: (value) => percent(value) },
  share: { show: (value) => percent(value == null ? null : 100 * value) },
  deviation: { show: (value) => number(value, 2, true), rank: furthestFirst },
  deviationVotes: { show: (value) => number(value, 0, true), rank: furthestFirst },
  probability: { show: probability, rank: (value) => value, isAscending: true },
};

/** `formats` gives, for each of NUMBER_FORMATS, the names of the columns that use it. */
function numberColumns(kind, formats) {
  for (const [format, names] of Object.entries(formats)) {
    const { show, rank = (value) => -value, isAscending } = NUMBER_FORMATS[format];
    for (const name of namesIn(names)) {
      const order = (row) => (row[name] == null ? null : rank(row[name]));
      COLUMNS[name] = { kind, isNumber: true, isAscending, show, order };
    }
  }
}

/** Shows a number column's 90% range under each value, and adds its ends to downloads. */
function rangeColumn(name, low, high) {
  const { show } = COLUMNS[name];
  COLUMNS[low] = COLUMNS[high] = COLUMNS[name];
  COLUMNS[name] = {
    ...COLUMNS[name],
    range: [low, high],
    show: (value, row) => [
      show(value),
      row[low] != null && el("small", {}, between(show(row[low]), show(row[high]))),
    ],
  };
}

/** Columns of codes, each with the group of the catalogue that words them. */
function codeColumns(groups) {
  for (const [name, group] of Object.entries(groups)) {
    COLUMNS[name] = { value: (row) => (row[name] == null ? null : term(group, row[name])) };
  }
}

function yesNoColumns(kind, names) {
  for (const name of namesIn(names)) COLUMNS[name] = { kind, value: (row) => yesNo(row[name]) };
}

function quantityName(row) {
  return row.quantity == null ? null : t(`quantity.${row.quantity}`, finalistsOf(row));
}

function columnsNamed(names, finalists = finalistsOf()) {
  return namesIn(names).map((name) => {
    const value = COLUMNS[name]?.value ?? ((row) => row[name]);
    return {
      name,
      heading: `column.${name}` in page.text ? t(`column.${name}`, finalists) : name,
      value,
      order: value,
      isAscending: true,
      show: (found) => (found == null ? MISSING : String(found)),
      ...COLUMNS[name],
    };
  });
}

// The columns that several sections share.
const MODELLED = namesIn("finalist_a_votes finalist_b_votes abstentions blank_votes null_votes");
const STATE = hasManyStates ? "state" : "";
const FINALIST_NAMES = hasManyRaces ? "finalist_a_name finalist_b_name" : "";
const MUNICIPALITY_IDS = "state municipality_id_ibge municipality_id_tse";

Object.assign(COLUMNS, {
  municipality_name: {
    show(name, row) {
      const municipality = municipalitiesById.get(row.municipality_id_tse);
      return municipality ? municipalityLink(municipality) : (name ?? MISSING);
    },
  },
  place_name: {
    show(name, row) {
      const text = name ?? t("places.unnamed");
      const isLinked = row.place_number != null && municipalitiesById.has(row.municipality_id_tse);
      return isLinked ? el("a", { href: placeHref(row) }, text) : text;
    },
  },
  verdict: {
    kind: "estimated",
    value: (row) => t(`verdict.${verdictOf(row)}`),
    order: (row) => ["flagged", "not_flagged", "untested"].indexOf(verdictOf(row)),
    show: (_, row) => badge(verdictOf(row)),
  },
  quantity: { value: quantityName },
  unusual_quantity: { kind: "estimated", value: quantityName },
  finalist_a_name: { value: (row) => row.finalist_a_name ?? finalistsOf(row).a },
  finalist_b_name: { value: (row) => row.finalist_b_name ?? finalistsOf(row).b },
});
numberColumns("observed", { count: "electorate turnout places base" });
numberColumns("derived", { count: "municipalities trials units" });
numberColumns("estimated", {
  probability: "p_value q_value",
  deviation: "deviation_per_100",
  deviationVotes: "deviation_votes",
  count: "further_shift_votes",
  tenths: "further_shift_per_100",
});
rangeColumn("deviation_per_100", "deviation_low90_per_100", "deviation_high90_per_100");
rangeColumn("deviation_votes", "deviation_low90_votes", "deviation_high90_votes");
codeColumns({ untested_reason: "reason", exclusion_reason: "reason", size_class: "size" });

// A flagged unit needs no further shift, and a figure there would read as a bar that it missed.
for (const name of ["further_shift_votes", "further_shift_per_100"]) {
  const { show, order } = COLUMNS[name];
  Object.assign(COLUMNS[name], {
    value: (row) => (row.is_flagged ? null : row[name]),
    order: (row) => (row.is_flagged ? null : order(row)),
    show(value, row) {
      if (row.p_value == null || value != null) return show(value);
      return el("small", {}, t(row.is_flagged ? "table.already_flagged" : "table.no_shift"));
    },
  });
}
