"use strict";

const asDate = (day) => day && new Date(day).toLocaleDateString(page.locale, { timeZone: "UTC" });

codeColumns({ licence: "licence", command: "command" });
Object.assign(COLUMNS, {
  sha256: { show: asCode },
  url: { show: asCode },
  retrieved_at: { show: asDate },
  created_at: { show: asDate },
  settings: { value: (row) => settingsInWords(JSON.parse(row.settings)) },
});

/** A setting that the catalogue does not know is shown as the option that sets it. */
function settingsInWords(settings) {
  function valueOf(value) {
    if (Array.isArray(value)) return value.map(valueOf).join(", ") || MISSING;
    if (typeof value === "boolean") return yesNo(value);
    if (typeof value === "number") return String(value).replace(".", number(0.5, 1)[1]);
    if (value && typeof value === "object") return `(${settingsInWords(value)})`;
    const groups = ["choice", "model", "correction", "covariate"];
    const key = groups.map((group) => `${group}.${value}`).find((one) => one in page.text);
    return key ? t(key) : (value ?? MISSING);
  }
  const nameOf = (name) => page.text[`setting.${name}`] ?? `--${name.replaceAll("_", "-")}`;
  return Object.entries(settings)
    .map(([name, value]) => `${nameOf(name)}: ${valueOf(value)}`)
    .join("; ");
}

PARTS.provenance = () => [
  dataTable("sources", rows("files"), "file_name licence retrieved_at sha256", {
    extra: "generated_at url",
  }),
  foldedTable("runs", rows("runs"), "command created_at seed code_version settings", {
    extra: "run_id",
  }),
];
