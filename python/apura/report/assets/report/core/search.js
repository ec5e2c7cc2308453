"use strict";

const SUGGESTIONS = 8;

/** Municipalities whose name, state or code has every word: the closest first, then the largest. */
function findMunicipalities(query) {
  const wanted = fold(query);
  const words = wanted.split(" ");
  const stateKeys = new Map([...states].map(([code, row]) => [code, fold(row.state_name)]));

  function closeness({ search_key: name, state }) {
    const forms = [`${name} ${state.toLowerCase()}`, name, `${name} ${stateKeys.get(state)}`];
    const exact = forms.indexOf(wanted);
    if (exact >= 0) return exact;
    const isStart = forms.some((form) => form.startsWith(wanted));
    return forms.length + !isStart + !words.every((word) => name.includes(word));
  }

  const fits = (row, word) =>
    row.search_key.includes(word) ||
    word === row.state.toLowerCase() ||
    word === String(codeOf(row));
  // A state's name counts only whole, or "rio" would list every municipality of three states.
  const withoutState = ({ state }) =>
    ` ${wanted} `
      .replace(` ${stateKeys.get(state)} `, " ")
      .trim()
      .split(" ");
  const isFound = (row) =>
    words.every((word) => fits(row, word)) ||
    withoutState(row).every((word) => word && fits(row, word)) ||
    `${row.search_key} ${stateKeys.get(row.state)}`.startsWith(wanted);
  const found = wanted ? municipalities.filter(isFound) : [];
  return sorted(
    sorted(found, (row) => -row.electorate),
    closeness,
  );
}

function searchBox(id) {
  const list = el("ul", { class: "suggestions", "aria-live": "polite" });
  const input = el("input", {
    id,
    type: "search",
    autocomplete: "off",
    placeholder: t(hasManyStates ? "search.placeholder_with_state" : "search.placeholder"),
    oninput: () => suggest(SUGGESTIONS),
  });

  function suggest(limit) {
    const found = findMunicipalities(input.value);
    const option = (row) =>
      el("a", { href: `#${slugOf(row)}` }, row.municipality_name, el("small", {}, row.state));
    const items = found.slice(0, limit).map(option);
    if (found.length > limit) {
      const more = t("search.more", { count: found.length - limit });
      items.push(el("button", { class: "link", onclick: () => showMore(limit) }, more));
    }
    if (input.value.trim() && !found.length) {
      const scope = page.data.area === "all" ? "all" : "state";
      items.push(el("span", { class: "muted" }, t(`search.none.${scope}`)));
    }
    list.replaceChildren(...items.map((item) => el("li", {}, item)));
  }

  function showMore(shown) {
    suggest(8 * shown);
    list.querySelectorAll("a")[shown].focus();
  }

  function clear() {
    input.value = "";
    list.replaceChildren();
  }

  function onkeydown(event) {
    const stops = [input, ...list.querySelectorAll("a, button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    }
    if (event.key === "Enter" && event.target === input) stops[1]?.click();
    if (event.key === "Escape") clear();
  }

  list.onclick = (event) => event.target.closest("a") && setTimeout(clear);
  const label = el("label", { for: id }, t("search.label"));
  return el("div", { class: "search", role: "search", onkeydown }, label, input, list);
}
