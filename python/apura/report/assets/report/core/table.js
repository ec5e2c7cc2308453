"use strict";

const FIRST_ROWS = 12;

/**
 * A sortable table with a download button. `shown` and `extra` (only in the file) list column
 * names, and `part` tells apart the files of one municipality's tables of the same name. Only the
 * rows in view become elements, so thousands stay quick. `setRows` filters it.
 */
function dataTable(name, items, shown, { extra = "", municipality, part } = {}) {
  if (!items.length) return el("p", { class: "muted" }, t("table.empty"));
  const columns = columnsNamed(shown, finalistsOf(municipality));
  const [body, count] = [el("tbody"), el("span", { "aria-live": "polite" })];
  const more = el("button", { onclick: () => draw((limit *= 8)) }, t("table.more"));
  const headings = columns.map((column) => heading(column, () => sortBy(column)));
  let [kept, sorting] = [items, null];
  let limit = items.length <= 2 * FIRST_ROWS ? items.length : FIRST_ROWS;
  const ordered = () => (sorting ? sorted(kept, sorting.column.order, sorting.sign) : kept);

  function draw() {
    const visible = ordered().slice(0, limit);
    body.replaceChildren(...visible.map((row) => tableRow(row, columns)));
    more.hidden = visible.length === kept.length;
    count.hidden = visible.length === items.length;
    count.textContent = t("table.showing", { shown: number(visible.length), count: kept.length });
  }

  function sortBy(column) {
    sorting = { column, sign: sorting?.column === column ? -sorting.sign : 1 };
    const direction = sorting.sign > 0 === Boolean(column.isAscending) ? "ascending" : "descending";
    headings.forEach((cell) => cell.removeAttribute("aria-sort"));
    headings[columns.indexOf(column)].setAttribute("aria-sort", direction);
    draw();
  }

  draw();
  const table = el("table", {}, el("thead", {}, el("tr", {}, headings)), body);
  const download = csvButton(name, ordered, `${shown} ${extra}`, municipality, part);
  const element = tableFrame(name, table, count, more, download);
  element.setRows = (wanted) => draw((kept = wanted));
  return element;
}

function tableFrame(name, table, ...tools) {
  return el(
    "div",
    { class: "table", "data-name": name },
    el("div", { class: "scroll", tabindex: 0 }, table),
    el("div", { class: "tools" }, tools),
  );
}

function heading(column, onclick) {
  return el(
    "th",
    { scope: "col", class: column.isNumber ? "number" : undefined },
    el("button", { onclick }, column.heading),
    column.kind && el("small", { class: column.kind }, t(`kind.${column.kind}`)),
  );
}

function tableRow(row, columns) {
  const cell = ({ isNumber, name, show, value }) =>
    el("td", { class: isNumber ? "number" : name }, show(value(row), row));
  return el("tr", {}, columns.map(cell));
}

/** A table with headings on both sides. `cell(row, column)` gives each `td`. */
function matrix(corner, rowHeads, columnHeads, cell) {
  const top = columnHeads.map((head) => el("th", { scope: "col", class: "number" }, head));
  const line = (head, row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, head),
      columnHeads.map((_, column) => cell(row, column)),
    );
  const head = el("thead", {}, el("tr", {}, el("th", {}, corner), top));
  return el("table", { class: "matrix" }, head, el("tbody", {}, rowHeads.map(line)));
}

/** A heading that opens what `content` makes, or promises, when it is first asked for. */
function folded(title, content) {
  const details = el("details", {}, el("summary", {}, title));
  const fill = async () => details.append(el("div", {}, await content()));
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

function foldedTable(name, items, shown, options) {
  const table = () => dataTable(name, items, shown, options);
  return items.length > 0 && folded(t(`fold.${name}`), table);
}
