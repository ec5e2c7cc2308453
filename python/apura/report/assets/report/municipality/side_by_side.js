"use strict";

/** Several municipalities' counts in one table, and their waterfalls on one scale. */
async function sideBySide(compared, municipality) {
  const details = await Promise.all(compared.map(detailsOf));
  const measures = details.map((of) => indexBy(of("measures"), (row) => row.quantity));
  const quantities = QUANTITIES.filter((name) => measures.some((found) => found.has(name)));
  const isOneRace = new Set(compared.map((row) => states.get(row.state).race_id)).size === 1;
  const names = finalistsOf(isOneRace ? compared[0] : {});

  function head(row) {
    const { a, b } = finalistsOf(row);
    return [municipalityLink(row), ` (${row.state})`, !isOneRace && el("small", {}, `${a}; ${b}`)];
  }
  function cell(row, column) {
    const found = measures[column].get(quantities[row]);
    if (!found) return el("td", { class: "number" }, MISSING);
    const counts = `${number(found.count_round1)} → ${number(found.count_round2)}`;
    const change = el("small", {}, number(found.contribution_pct, 2, true));
    return el("td", { class: "number" }, counts, change);
  }
  const heads = quantities.map((name) => t(`quantity.${name}`, names));
  const table = matrix(t("side_by_side.corner"), heads, compared.map(head), cell);
  const long = () => named(measures.flatMap((found) => [...found.values()]));
  const columns = `municipality_name ${MEASURES} ${MUNICIPALITY_IDS}`;
  const waterfall = (row, at) =>
    el("div", {}, el("h4", {}, titleOf(row)), chart("waterfall", row, details[at]));
  return [
    tableFrame(
      "side_by_side",
      table,
      el("span", {}, t("side_by_side.note")),
      csvButton("side_by_side", long, columns, municipality),
    ),
    el("div", { class: "columns" }, compared.map(waterfall)),
  ];
}
