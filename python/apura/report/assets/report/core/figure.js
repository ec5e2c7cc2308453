"use strict";

// Every figure is a spec from `figures.py`, which the command line draws from the same rows.
const PNG_SCALE = 2;

function withParams(spec, values) {
  const params = Object.entries(values).map(([name, value]) => ({ name, value }));
  return { ...spec, params };
}

/** Buttons that save a figure under its title and source. `content` gives datasets and params. */
function saveButtons(name, content, municipality) {
  async function save(extension) {
    await parsed;
    const { spec, saved } = page.data.figures[name];
    const { datasets, params, subject } = content();
    const about = subject ?? (municipality ? subjectOf(municipality) : page.data.subject);
    const whole = withParams({ ...spec, ...saved, datasets }, { ...params, subject: about });
    const options = { actions: false, renderer: "svg", ast: true };
    const { view, finalize } = await vegaEmbed(el("div"), whole, options);
    const blob =
      extension === "svg"
        ? new Blob([await view.toSVG()], { type: "image/svg+xml" })
        : await view.toCanvas(PNG_SCALE).then((canvas) => new Promise(canvas.toBlob.bind(canvas)));
    finalize();
    saveFile(fileName(name, extension, municipality), blob);
  }
  const button = (extension) =>
    el(
      "button",
      { class: `save-${extension}`, onclick: () => save(extension) },
      t("figure.save", { format: extension.toUpperCase() }),
    );
  return el("div", { class: "tools saving" }, ["svg", "png"].map(button));
}

/** A chart of the overview's rows or, with `details`, of one municipality's. */
function chart(name, municipality, details = rows) {
  const { spec, table } = page.data.figures[name];
  const content = { datasets: { rows: details(table) }, params: finalistsOf(municipality) };
  if (!content.datasets.rows.length) return false;
  const element = el("div", { class: "chart" });
  // It is drawn once it is on the page and has a width.
  const observer = new ResizeObserver(() => {
    if (!element.clientWidth) return;
    observer.disconnect();
    const draw = () => drawChart(element, withParams(spec, content.params), content.datasets);
    parsed.then(() => setTimeout(draw));
  });
  observer.observe(element);
  // Its room is kept meanwhile, so that the page does not move under the reader.
  element.style.minHeight = `${spec.height + 80}px`;
  const buttons = saveButtons(name, () => content, municipality);
  return el("figure", { "data-name": name }, element, buttons);
}
