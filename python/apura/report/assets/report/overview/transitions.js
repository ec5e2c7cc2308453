"use strict";

numberColumns("observed", { count: "from_votes" });
numberColumns("derived", { count: "bound_low bound_high" });
numberColumns("estimated", {
  count: "moved_votes votes_low90 votes_high90 prior_low prior_high",
  percent: "share_pct",
});
yesNoColumns("estimated", "is_identified");

/** Runs of earlier versions store no names, so those come from the race's candidates. */
function optionName(cell, side) {
  const code = cell[`${side}_option`].replace(/^(from|to)_/, "");
  const race = (states.get(cell.area) ?? races[0]).race_id;
  return cell[`${side}_name`] ?? candidateOf(race, code)?.candidate_name ?? term("option", code);
}

/** A cell that the data do not identify has a range, and no figure that could be quoted. */
function transitionCell(cell) {
  if (!cell?.from_votes) return el("td", { class: "number" }, MISSING);
  const share = (votes) => number(perHundred(votes, cell.from_votes));
  const isTiny = share(cell.high90) === "0";
  const range = isTiny ? "< 1%" : `${share(cell.low90)}–${share(cell.high90)}%`;
  if (!cell.is_identified) return el("td", { class: "number unidentified" }, `${range}†`);
  const style = `background:rgba(128,115,172,${cell.share_pct / 200})`;
  const figure = el("b", {}, percent(cell.share_pct, 0));
  return el("td", { class: "number", style }, figure, !isTiny && el("small", {}, range));
}

function narrowingSentence(cells) {
  const compared = cells.filter((cell) => cell.coarser_low90 != null);
  const total = (width) => compared.reduce((sum, cell) => sum + width(cell), 0);
  const coarser = total((cell) => cell.coarser_high90 - cell.coarser_low90);
  const share = percent(
    perHundred(
      total((cell) => cell.high90 - cell.low90),
      coarser,
    ),
    0,
  );
  return coarser > 0 && t("transitions.narrowing", { share });
}

function transitionMatrix(cells) {
  const firsts = (side) => [...indexBy(cells, (cell) => cell[`${side}_option`]).values()];
  const [sources, targets] = [firsts("from"), firsts("to")];
  const cellAt = indexBy(cells, (cell) => `${cell.from_option} ${cell.to_option}`);
  const table = matrix(
    t("transitions.corner"),
    sources.map((cell) => [optionName(cell, "from"), el("small", {}, number(cell.from_votes))]),
    targets.map((cell) => optionName(cell, "to")),
    (row, column) =>
      transitionCell(cellAt.get(`${sources[row].from_option} ${targets[column].to_option}`)),
  );
  const long = cells.map((cell) => ({
    ...cell,
    area: states.get(cell.area)?.state_name ?? page.data.area_name,
    from_option: optionName(cell, "from"),
    to_option: optionName(cell, "to"),
    moved_votes: cell.is_identified ? Math.round(cell.votes) : null,
    share_pct: cell.is_identified ? cell.share_pct : null,
    votes_low90: Math.round(cell.low90),
    votes_high90: Math.round(cell.high90),
  }));
  return [
    el("div", { class: "scroll", tabindex: 0 }, table),
    footnote(
      t("transitions.note"),
      t(`transitions.units.${cells[0].unit_level}`, { count: cells[0].units }),
      cells[0].covered_pct < 100 &&
        t("transitions.covered", { share: percent(cells[0].covered_pct) }),
      narrowingSentence(cells),
      !targets.some((cell) => cell.to_option === "to_abstention") && t("transitions.voters_only"),
    ),
    foldedTable(
      "transitions",
      long,
      `from_option to_option moved_votes votes_low90 votes_high90 bound_low bound_high prior_low
       prior_high is_identified`,
      { extra: "from_votes share_pct area" },
    ),
  ];
}

PARTS.transitions = function () {
  const cells = rows("vote_transitions");
  if (!cells.length) return footnote(t("transitions.not_here"));
  const areaName = (area) => states.get(area)?.state_name ?? page.data.area_name;
  const found = [...new Set(cells.map((cell) => cell.area))];
  const areas = sorted(found, (area) => (states.has(area) ? areaName(area) : ""));
  const holder = el("div");
  const show = (area) =>
    holder.replaceChildren(el("div", {}, transitionMatrix(cells.filter((c) => c.area === area))));
  show(areas[0]);
  const choice = el(
    "select",
    { "aria-label": t("column.area"), onchange: (event) => show(event.target.value) },
    areas.map((value) => el("option", { value }, areaName(value))),
  );
  return [(areas.length > 1 || hasManyRaces) && choice, holder];
};
