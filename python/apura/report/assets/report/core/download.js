"use strict";

/** A name that says what the file holds, of which election and of where. */
function fileName(name, extension, municipality, part = "") {
  const parts = [page.data.file_stem, municipality && slugOf(municipality), t(`file.${name}`)];
  parts.push(fold(part).replaceAll(" ", "-"));
  return `${parts.filter(Boolean).join("-")}.${extension}`;
}

function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Every row also says its election and, on a municipality's page, the municipality. */
function csvButton(name, currentRows, columnNames, municipality, part) {
  async function onclick() {
    const place = municipality ? `municipality_name ${MUNICIPALITY_IDS}` : "";
    const own = columnsNamed(columnNames).flatMap(({ name, range = [] }) => [name, ...range]);
    const names = [...new Set([...own, ...namesIn(`${place} report`)])].join(" ");
    const context = Object.fromEntries(namesIn(place).map((key) => [key, municipality[key]]));
    context.report = municipality ? subjectOf(municipality) : page.data.subject;
    const items = (await currentRows()).map((row) => ({ ...context, ...row }));
    const text = toCsv(items, columnsNamed(names, finalistsOf(municipality)));
    // The byte-order mark makes Excel read accents as UTF-8.
    saveFile(
      fileName(name, "csv", municipality, part),
      new Blob(["\ufeff", text], { type: "text/csv" }),
    );
  }
  return el("button", { class: "download", onclick }, t("table.download"));
}

function subjectOf(municipality) {
  const values = { area: titleOf(municipality), year: page.data.year };
  return t(`title.${page.data.office}`, values);
}

/** CSV as spreadsheets in the page's language expect it: semicolons beside a decimal comma. */
function toCsv(items, columns) {
  const decimalMark = number(0.5, 1)[1];
  function cell(value) {
    if (typeof value === "number") {
      const short = Math.abs(value) < 0.01 ? value.toPrecision(3) : value.toFixed(4);
      return String(Number(short)).replace(".", decimalMark);
    }
    const text = String(value ?? "");
    const isFormula = page.data.formula_starts.some((start) => text.startsWith(start));
    return text && `"${isFormula ? "'" : ""}${text.replaceAll('"', '""')}"`;
  }
  const headings = columns.map(({ heading, kind }) =>
    kind ? `${heading} [${t(`kind.${kind}`)}]` : heading,
  );
  const lines = [headings, ...items.map((row) => columns.map(({ value }) => value(row)))];
  if (page.data.is_demo) lines.forEach((line) => line.push(t("demo.title")));
  const separator = decimalMark === "," ? ";" : ",";
  return lines.map((line) => `${line.map(cell).join(separator)}\r\n`).join("");
}
