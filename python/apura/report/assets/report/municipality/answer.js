"use strict";

const SCENARIOS = ["vote_shift", "turnout_inflation", "turnout_suppression", "null_votes"];

function answerSection(municipality, details) {
  if (!isCurrent("municipalities")) return pending("municipalities");
  const verdict = verdictOf(municipality);
  const reason = term("reason", municipality.untested_reason ?? "not_in_run");
  const isWeak = (municipality.further_shift_per_100 ?? Infinity) > page.data.weak_shift;
  const { state } = municipality;
  const lead = paragraph(
    badge(verdict),
    t(`municipality.${verdict}`, { reason }),
    eventSentence(municipality),
    verdict === "not_flagged" && isWeak && t("answer.weak"),
    rows("state_tests").some((test) => test.state === state && test.is_flagged) &&
      t("municipality.state_flagged"),
    rows("audit_spreads").some((row) => row.is_wide && ["all", state].includes(row.area)) &&
      t("municipality.wide"),
  );
  lead.className = "lead";
  return [
    lead,
    verdict !== "untested" && findings(municipality, details),
    el("p", { class: "notice" }, t("caveat")),
    footnote(notesOn(municipality)),
  ];
}

function findings(municipality, details) {
  const [sizes] = details("sizes");
  const topic = (key, ...sentences) => paragraph(el("b", {}, t(`municipality.${key}`)), sentences);
  return [
    topic("largest", deviationSentence(municipality), leadSentence(sizes), kindLabel("estimated")),
    topic("how_rare", raritySentence(municipality), precedentSentence(details("precedents"))),
    !municipality.is_flagged && topic("power", ...sizeSentences(municipality, sizes)),
  ];
}

function picksOf({ municipality_id_ibge: code }) {
  return page.data.statements
    .filter((statement) => code && statement.municipality_id_ibge === code)
    .map(({ introduction, words }) => footnote(introduction, el("q", {}, words)));
}

function notesOn(municipality) {
  const isUnblinded = page.data.unblinded.includes(municipality.municipality_id_ibge);
  return [
    t(`label_note.${isUnblinded ? "exploratory" : summary.label}`),
    ...(municipality.note?.split(",") ?? []).map((note) => term("note", note.trim())),
    isUnblinded && t("note.unblinded"),
    municipality.is_priority && t("note.priority"),
    page.data.sources.municipalities.is_national && t("from_national_run"),
    summary.tested > 0 && !summary.null_source && t("answer.earlier_version"),
  ];
}

function leadSentence(sizes) {
  if (sizes.lead_votes == null) return false;
  if (sizes.lead_low90 <= 0 && 0 <= sizes.lead_high90) return t("municipality.lead_is_usual");
  const { a, b } = finalistsOf(sizes);
  const sign = sizes.lead_votes >= 0 ? 1 : -1;
  const ends = [sign * sizes.lead_low90, sign * sizes.lead_high90];
  return t("municipality.lead", {
    name: sign > 0 ? a : b,
    other: sign > 0 ? b : a,
    count: Math.abs(sizes.lead_votes),
    low: number(Math.min(...ends)),
    high: number(Math.max(...ends)),
  });
}

function raritySentence({ p_value: p, is_flagged: isFlagged }) {
  const kind = summary.null_source ? "ordinary" : "history";
  if (p >= 0.2) return t(`rarity_of.${kind}.common`, { share: percent(100 * p, 0) });
  // With under ten such cases in earlier elections, the p-value rests on a fitted tail.
  const longestOdds = summary.calibration_scores / 10;
  const isBeyond = 1 / p > longestOdds;
  const odds = number(Number((isBeyond ? longestOdds : 1 / p).toPrecision(2)));
  const rarity = t(`rarity_of.${kind}.${isBeyond ? "very_rare" : "rare"}`, { odds });
  const chance = t("municipality.within_chance", { count: summary.tested });
  return isFlagged || p >= 0.05 ? rarity : `${rarity} ${chance}`;
}

function sizeSentences(municipality, sizes) {
  const perElectors = (votes) => number(perHundred(votes, municipality.electorate), 1);
  const others = SCENARIOS.slice(1)
    .filter((scenario) => sizes[scenario] != null)
    .map((scenario) => t(`limits.size.${scenario}`, { size: perElectors(sizes[scenario]) }));
  return [
    sizes.vote_shift == null
      ? t("power.blind")
      : t("power.shift", { shift: perElectors(sizes.vote_shift), count: sizes.vote_shift }),
    others.length > 0 && t("power.others", { sizes: listOf(others) }),
  ];
}
