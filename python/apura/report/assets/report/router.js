"use strict";

// The fragment names a section, a municipality (`#code-name`) or one of its polling places
// (`#code-name/zone/number`). Each entry of the browser's history remembers its view and position.
const KEPT_VIEWS = 6;

const overviewElement = document.getElementById("overview");
const municipalityElement = document.getElementById("municipality");
const sourcesElement = document.getElementById("sources");
const reportTitle = document.title;
const municipalitiesByCode = indexBy(municipalities, codeOf);
const views = new Map();
const positions = new Map();
let shown = {};

function fillParts(container) {
  for (const slot of container.querySelectorAll("[data-part]:empty")) {
    slot.append(el("div", {}, PARTS[slot.dataset.part](slot.dataset)));
  }
}

/** Recent views are kept, so that Back finds their tables as the reader left them. */
function viewOf(municipality) {
  const view = views.get(municipality) ?? municipalityView(municipality);
  views.delete(municipality);
  views.set(municipality, view);
  if (views.size > KEPT_VIEWS) {
    const [[oldest, dropped]] = views;
    views.delete(oldest);
    dropped.then((old) => old.querySelectorAll(".chart").forEach((one) => one.chart?.finalize()));
  }
  return view;
}

function newEntry(fragment) {
  // The sources stand below both views, so going to them changes neither.
  const isShared = sourcesElement.contains(document.getElementById(fragment));
  const code = isShared ? shown.code : parseInt(fragment, 10);
  const entry = { id: Math.random(), code };
  history.replaceState(entry, "");
  return entry;
}

async function route() {
  const fragment = location.hash.slice(1);
  const entry = history.state ?? newEntry(fragment);
  const municipality = municipalitiesByCode.get(entry.code);
  if (!shown.id) overviewElement.hidden = Boolean(municipality);
  const view = municipality && (await viewOf(municipality));
  if (history.state?.id !== entry.id) return;

  const isNewView = view !== (municipalityElement.firstChild ?? undefined);
  if (isNewView) municipalityElement.replaceChildren(...(view ? [view] : []));
  overviewElement.hidden = Boolean(view);
  municipalityElement.hidden = !view;
  document.getElementById("unknown-link").hidden = Boolean(view) || !/^\d/.test(fragment);
  document.title = view ? `${titleOf(municipality)} · ${reportTitle}` : reportTitle;
  if (!view) fillParts(overviewElement);
  if (view && isNewView) view.querySelector("h1").focus({ preventScroll: true });

  const [, ...place] = fragment.split("/");
  const target = place.length
    ? view?.showPlace(place.join(" "))
    : document.getElementById(fragment);
  shown = entry;
  if (positions.has(entry.id)) scrollTo(0, positions.get(entry.id));
  else if (target) target.scrollIntoView();
  else scrollTo(0, 0);
  rememberPosition();
}

function rememberPosition() {
  if (history.state?.id === shown.id) positions.set(shown.id, scrollY);
}

history.scrollRestoration = "manual";
addEventListener("scroll", rememberPosition, { passive: true });
addEventListener("click", rememberPosition, true);
addEventListener("hashchange", route);
// A link to the address that is already open fires no hashchange.
addEventListener("click", (event) => {
  if (event.target.closest("a[href^='#']")?.hash !== location.hash) return;
  event.preventDefault();
  positions.delete(shown.id);
  route();
});
fillParts(sourcesElement);
route();
