"use strict";

/** A paragraph of sentences, with a space between them. Empty ones are skipped. */
function paragraph(...sentences) {
  const parts = sentences.flat().filter(Boolean);
  const spaced = parts.map((part, index) => [index > 0 && " ", part]);
  return parts.length > 0 && el("p", {}, spaced);
}

function footnote(...sentences) {
  const note = paragraph(...sentences);
  if (note) note.className = "muted";
  return note;
}

const kindLabel = (kind) => el("a", { class: `kind ${kind}`, href: "#key" }, t(`kind.${kind}`));
const titled = (tag, key, kind) => el(tag, {}, t(key), kind && [" ", kindLabel(kind)]);

/** In place of results that are missing or outdated, the command that gives them. */
function pending(analysis) {
  const { status, command, changed_file: file } = page.data.sources[analysis];
  const style = status === "missing" ? "notice" : "notice warning";
  return el("p", { class: style }, t(`pending.${status}`, { file }), " ", el("code", {}, command));
}

/** A test's most unusual count, whose it is, and how far it lay from what was expected. */
function deviationSentence(test) {
  const sign = test.deviation_votes > 0 ? 1 : -1;
  const ends = [test.deviation_low90_votes, test.deviation_high90_votes];
  const [low, high] = ends.map((end) => sign * end).sort((a, b) => a - b);
  const notes = [
    ends[0] != null && t("deviation.range", { low: number(low), high: number(high) }),
    test.deviation_per_100 != null &&
      t("deviation.rate", { rate: number(Math.abs(test.deviation_per_100), 2) }),
  ].filter(Boolean);
  const sentence = t(`deviation.${sign > 0 ? "above" : "below"}`, {
    subject: t(`subject.${test.quantity}`, finalistsOf(test)),
    count: Math.abs(Math.round(test.deviation_votes)),
  });
  return notes.length ? `${sentence} (${notes.join("; ")}).` : `${sentence}.`;
}
