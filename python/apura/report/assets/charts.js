"use strict";

/** Draw a spec from `chart_spec`. `datasets` gives rows for its `alt.NamedData`, by name. */
async function drawChart(element, spec, datasets = {}) {
  element.chart?.finalize();
  const filled = { ...spec, datasets: { ...spec.datasets, ...datasets } };
  // `ast` makes Vega interpret its expressions, since the page's policy forbids eval.
  element.chart = await vegaEmbed(element, filled, { actions: false, renderer: "svg", ast: true });
}
