// Draws each [data-figure] with Plotly, and redraws it in place when its data or the theme changes.
"use strict";

(() => {
  const CONFIG = { displayModeBar: false, showSendToCloud: false, doubleClick: false, showTips: false };
  const drawn = new WeakMap();
  let colours = new Map();
  let queue = [];

  const AXIS = {
    gridcolor: "var(--rule)", linecolor: "var(--rule)", zeroline: false, automargin: true,
    fixedrange: true, title: { standoff: 10 },
    // Measuring each label against the edge is a quarter of a redraw.
    ticklabeloverflow: "allow",
  };
  const DEFAULTS = JSON.stringify({
    font: { family: "var(--sans)", color: "var(--muted)", size: 13 },
    paper_bgcolor: "rgba(0,0,0,0)", plot_bgcolor: "rgba(0,0,0,0)",
    colorway: [1, 2, 3, 4, 5, 6].map((number) => `var(--series-${number})`),
    margin: { l: 48, r: 12, t: 12, b: 40 },
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", font: { color: "var(--ink)" } },
    hoverlabel: { bgcolor: "var(--paper)", bordercolor: "var(--edge)", font: { color: "var(--ink)" } },
    dragmode: false, xaxis: AXIS, yaxis: AXIS,
  });

  function themed(json) {
    return JSON.parse(json.replace(/var\((--[\w-]+)\)/g, (_, name) => {
      if (!colours.has(name)) {
        // A gender's wash is its colour, nearly transparent.
        const [, own, wash] = name.match(/^(--\w.*?)(-wash)?$/);
        const value = getComputedStyle(document.documentElement).getPropertyValue(own).trim() + (wash ? "18" : "");
        colours.set(name, JSON.stringify(value).slice(1, -1));
      }
      return colours.get(name);
    }));
  }

  function followLink({ points: [{ customdata }] }) {
    const url = Array.isArray(customdata) && customdata[0];
    if (typeof url === "string" && /^[/?#]/.test(url)) location.assign(url);
  }

  function draw(plot) {
    const canvas = plot.firstElementChild;
    const width = plot.clientWidth;
    const state = `${width} ${plot.dataset.figure}`;
    if (!width || drawn.get(canvas) === state) return;
    const first = !drawn.has(canvas);
    drawn.set(canvas, state);
    const { data, layout } = themed(plot.dataset.figure);
    plot.classList.toggle("sized", "height" in layout);
    layout.height ??= parseFloat(getComputedStyle(plot).minHeight);
    Plotly.react(canvas, data, { ...layout, width, template: { layout: themed(DEFAULTS) } }, CONFIG);
    if (first) {
      canvas.on("plotly_click", followLink);
      resizes.observe(plot);
    }
    plot.dispatchEvent(new CustomEvent("genus:drawn", { bubbles: true }));
  }

  // One chart a frame, top first, so that the lead curve and the next keystroke wait for no other.
  function drawNext() {
    const plot = queue.shift();
    if (plot?.isConnected) draw(plot);
    if (queue.length) requestAnimationFrame(() => setTimeout(drawNext));
  }

  function drawAll() {
    const idle = !queue.length;
    const [lead, ...rest] = document.querySelectorAll("[data-figure]");
    if (lead) draw(lead);
    queue = rest;
    if (idle && rest.length) requestAnimationFrame(() => setTimeout(drawNext));
  }

  function retheme() {
    colours = new Map();
    for (const plot of document.querySelectorAll("[data-figure]")) {
      if (drawn.has(plot.firstElementChild)) drawn.set(plot.firstElementChild, "");
      draw(plot);
    }
  }

  const resizes = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.isConnected && target.dataset.figure) requestAnimationFrame(() => draw(target));
      else resizes.unobserve(target);
    }
  });

  document.addEventListener("click", ({ target }) => {
    const id = target.closest("[data-save]")?.dataset.save;
    if (!id) return;
    const plot = document.getElementById(id);
    draw(plot);
    const { data, layout } = plot.firstElementChild;
    const figure = { data, layout: { ...layout, paper_bgcolor: themed('"var(--paper)"') } };
    Plotly.downloadImage(figure, { format: "svg", filename: id, width: layout.width, height: layout.height });
  });
  document.addEventListener("htmx:after:swap", drawAll);
  document.addEventListener("toggle", drawAll, true);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", retheme);
  addEventListener("beforeprint", retheme);
  addEventListener("afterprint", retheme);
  drawAll();
})();
