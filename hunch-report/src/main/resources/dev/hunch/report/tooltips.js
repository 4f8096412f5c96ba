"use strict";

// Names the point of a chart that is nearest to the pointer, or that the arrow keys have come to.
class Tooltip {
  constructor(chart) {
    this.chart = chart;
    this.place = { series: 0, point: 0 };
    this.box = this.child("tooltip");
    this.box.role = "status";
    this.ring = this.child("ring");
    const on = (type, handler) => chart.element.addEventListener(type, handler);
    on("pointermove", event => this.follow(event));
    on("pointerdown", event => this.follow(event));
    on("keydown", event => this.step(event));
    on("focus", () => this.show());
    on("pointerleave", event => event.pointerType === "mouse" && this.hide());
    on("blur", () => this.hide());
  }

  child(className) {
    return this.chart.element.appendChild(Object.assign(document.createElement("div"), { className }));
  }

  follow(event) {
    const frame = this.chart.element.getBoundingClientRect();
    let least = Infinity;
    this.chart.shown().forEach((own, series) => own.points.forEach((numbers, point) => {
      const [x, y] = this.chart.pixelOf(numbers);
      const distance = Math.hypot(frame.left + x - event.clientX, frame.top + y - event.clientY);
      if (distance < least) {
        least = distance;
        this.place = { series, point };
      }
    }));
    this.show();
  }

  // Left and right go along a series, and up and down to another.
  step(event) {
    const { series, point } = this.place;
    const places = {
      ArrowLeft: { series, point: point - 1 },
      ArrowRight: { series, point: point + 1 },
      ArrowUp: { series: series - 1, point },
      ArrowDown: { series: series + 1, point },
      Home: { series, point: 0 },
      End: { series, point: Infinity },
    };
    if (event.key in places) {
      event.preventDefault();
      this.place = places[event.key];
      this.show();
    } else if (event.key === "Escape") {
      this.hide();
    }
  }

  show() {
    const within = (index, list) => Math.max(0, Math.min(index, list.length - 1));
    const all = this.chart.shown();
    if (!all.length || !this.chart.plot) {
      return;
    }
    const series = all[this.place.series = within(this.place.series, all)];
    const point = series.points[this.place.point = within(this.place.point, series.points)];
    const line = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    this.box.replaceChildren(
      line("b", series.name), ...point.map((value, i) => line("span", `${this.chart.labels[i]}: ${brief(value)}`)));
    this.moveTo(...this.chart.pixelOf(point));
  }

  // The box stays inside the chart, and off the point.
  moveTo(x, y) {
    const left = Math.max(0, Math.min(x + 12, this.chart.element.clientWidth - this.box.offsetWidth));
    const top = y > this.box.offsetHeight + 12 ? y - this.box.offsetHeight - 12 : y + 12;
    Object.assign(this.box.style, { left: `${left}px`, top: `${top}px` });
    Object.assign(this.ring.style, { left: `${x}px`, top: `${y}px` });
  }

  hide() {
    this.box.replaceChildren();
  }
}

charts.forEach(chart => new Tooltip(chart));
