"use strict";

/** A municipality's page. Its `showPlace` selects a polling place, and returns the place's card. */
async function municipalityView(municipality) {
  const details = await detailsOf(municipality);
  const places = placesSection(municipality, details);
  const kicker = el(
    "p",
    { class: "kicker" },
    el("span", { class: "screen-only" }, el("a", { href: "#top" }, t("municipality.back")), " · "),
    t(`municipality.kicker.${page.data.office}`, { year: page.data.year }),
  );
  const tools = el(
    "div",
    { class: "tools screen-only" },
    el("button", { onclick: () => print() }, t("municipality.print")),
    el("a", { href: "#key" }, t("key.link")),
  );
  const view = el(
    "article",
    {},
    kicker,
    el("h1", { tabindex: -1 }, titleOf(municipality)),
    el(
      "div",
      { class: "opening" },
      el("div", {}, answerSection(municipality, details), picksOf(municipality)),
      el("div", {}, searchBox("another-search"), tools),
    ),
    expectedSection(municipality, details),
    countsSection(municipality, details),
    historySection(municipality, details),
    await matchesSection(municipality, details),
    places?.content,
  );
  view.showPlace = (key) => places?.show(key);
  return view;
}
