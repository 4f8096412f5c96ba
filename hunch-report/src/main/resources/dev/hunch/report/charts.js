"use strict";

// A series has a colour, a dash and a symbol. No two of the first thirty have the same colour and dash.
const COLOURS = 10;
const DASHES = [[], [7, 4], [2, 3]];
const SYMBOLS = ["M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M-4-4h8v8h-8z", "M0-5L5 4H-5z", "M0-5L5 0L0 5L-5 0z"];
const CROSS = "path://M0 2L2 0L5 3L8 0L10 2L7 5L10 8L8 10L5 7L2 10L0 8L3 5z";

const styleOf = index => ({
  colour: `var(--c${index % COLOURS})`,
  dash: DASHES[Math.floor(index / (COLOURS / 2)) % DASHES.length],
  symbol: SYMBOLS[index % SYMBOLS.length],
});

const SHARE = { min: 0, max: 1 };
const FREE = { scale: true };
const AMOUNT = { type: "log", logBase: 2 };

// For each kind of chart: its axes, how a series is drawn, and any line to judge it by.
const KINDS = {
  ranking: { x: SHARE, y: SHARE, series: { step: "start", showSymbol: false }, fromAxis: true },
  calibration: {
    x: SHARE, y: SHARE, guide: () => [[0, 0], [1, 1]], width: 1,
    series: { symbolSize: point => 4 + 2.5 * Math.log10(point[2]) },
  },
  means: { x: FREE, y: FREE, guide: xs => [Math.min(...xs), Math.max(...xs)].map(x => [x, x]) },
  coverage: { x: FREE, y: SHARE, guide: xs => [Math.min(...xs), Math.max(...xs)].map(x => [x, 0.9]) },
  amounts: { x: AMOUNT, y: FREE },
  times: { x: AMOUNT, y: { min: 0 } },
  counts: { x: { min: 1, minInterval: 1 }, y: FREE },
  effect: { x: { scale: true, splitNumber: 4 }, y: { scale: true, splitNumber: 3 }, series: { showSymbol: false } },
};

// A number that is not finite comes as text.
const isLost = point => typeof point[1] === "string";
const brief = value => typeof value === "string" ? value
  : value.toLocaleString("en", Number.isInteger(value) ? {} : { maximumSignificantDigits: 4 }).replace("-", "−");

function axis(name, nameGap, own) {
  const text = { color: "var(--soft)", fontFamily: "system-ui, sans-serif" };
  return {
    type: "value", name, nameGap, nameLocation: "middle", nameTextStyle: text,
    axisLine: { onZero: false, lineStyle: { color: "var(--soft)" } }, axisTick: { show: false },
    axisLabel: { ...text, formatter: brief, hideOverlap: true }, splitLine: { lineStyle: { color: "var(--line)", opacity: 0.6 } },
    ...own,
  };
}

class Chart {
  constructor(element) {
    this.element = element;
    Object.assign(this, JSON.parse(element.dataset.chart));
    this.form = KINDS[this.kind];
    this.marked = [];
    this.drawing = element.appendChild(Object.assign(document.createElement("div"), { className: "drawing", ariaHidden: "true" }));
    if (this.series.some(series => series.name)) {
      this.addLegend();
    }
    // A chart in a closed section has no size, and waits for one.
    new ResizeObserver(() => this.draw()).observe(element);
    addEventListener("opened", () => this.draw());
  }

  shown() {
    return this.series.filter(series => !series.hidden && series.points.length);
  }

  addLegend() {
    const legend = Object.assign(document.createElement("div"), { className: "legend" });
    for (const series of this.series) {
      const { colour, dash, symbol } = styleOf(series.style);
      const button = legend.appendChild(Object.assign(document.createElement("button"), { ariaPressed: "true" }));
      button.innerHTML = `<svg viewBox="-15 -6 30 12" aria-hidden="true" fill="${colour}">
        <path d="M-15 0H15" stroke="${colour}" stroke-width="2" stroke-dasharray="${dash.join(" ")}"/>
        <path d="${this.form.series?.showSymbol === false ? "" : symbol}"/></svg>`;
      button.append(series.name);
      button.addEventListener("click", () => {
        series.hidden = !series.hidden;
        button.ariaPressed = String(!series.hidden);
        this.draw();
      });
    }
    this.element.after(legend);
  }

  // Each series is a line, and crosses for its lost points on a second y axis, whose 0 is the bottom edge.
  drawn(series) {
    const { colour, dash, symbol } = styleOf(series.style);
    const points = series.points.map(point => isLost(point) ? [point[0], null] : point);
    return [{
      type: "line", color: colour, symbol: `path://${symbol}`, symbolSize: 7, showAllSymbol: true,
      lineStyle: { width: this.form.width ?? 2, type: dash.length ? dash : "solid" },
      data: this.form.fromAxis ? [[0, points[0][1]], ...points] : points, ...this.form.series,
    }, {
      type: "scatter", color: colour, symbol: CROSS, symbolSize: 12, yAxisIndex: 1, clip: false,
      data: series.points.filter(isLost).map(point => this.footOf(point)),
    }];
  }

  draw() {
    if (!this.element.checkVisibility()) {
      return;
    }
    this.plot ??= echarts.init(this.drawing, null, { renderer: "svg" });
    this.plot.resize();
    const xs = this.shown().flatMap(series => series.points.map(point => point[0]));
    const guide = { type: "line", color: "var(--soft)", lineStyle: { type: "dashed", width: 1, opacity: 0.6 }, showSymbol: false };
    const mark = { type: "scatter", symbolSize: 12, z: 3, clip: false, itemStyle: { color: "var(--card)", borderColor: "var(--ink)", borderWidth: 2.5, opacity: 1 } };
    this.plot.setOption({
      animation: false,
      grid: { left: 26, right: 18, top: 12, bottom: 26, containLabel: true },
      xAxis: axis(this.labels[0], 26, this.form.x),
      yAxis: [axis(this.labels[1], 0, { ...this.form.y, name: "" }), { show: false, ...SHARE }],
      graphic: { type: "text", left: 3, top: "middle", rotation: Math.PI / 2, silent: true, style: { text: this.labels[1], fill: "var(--soft)", font: "12px system-ui, sans-serif" } },
      series: [
        { ...guide, data: xs.length && this.form.guide ? this.form.guide(xs) : [] },
        ...this.shown().flatMap(series => this.drawn(series)),
        { ...mark, data: this.marked },
      ].map(series => ({ ...series, silent: true })),
    }, { notMerge: true });
    // With a view box the drawing scales to the width of paper, which no script is told of.
    this.drawing.querySelector("svg").setAttribute("viewBox", `0 0 ${this.plot.getWidth()} ${this.plot.getHeight()}`);
  }

  pixelOf(point) {
    return this.plot.convertToPixel({ xAxisIndex: 0, yAxisIndex: isLost(point) ? 1 : 0 }, isLost(point) ? this.footOf(point) : point.slice(0, 2));
  }

  // Crosses with the same x are stacked, so that each can be seen.
  footOf(point) {
    const stack = this.shown().flatMap(series => series.points).filter(other => isLost(other) && other[0] === point[0]);
    return [point[0], 0.03 + 0.05 * stack.indexOf(point)];
  }

  // Rings some points, in place of those that were ringed before.
  mark(points) {
    this.marked = points;
    this.draw();
  }
}

const charts = new Map([...document.querySelectorAll(".chart")].map(element => [element, new Chart(element)]));
