"use strict";

/** A result table as it is stored. Columns that the catalogue lacks keep their own names. */
PARTS.stored = function ({ table }) {
  const names = Object.keys(page.data.tables[table] ?? {}).join(" ");
  return dataTable("results", rows(table), names, { part: table });
};
