"use strict";

// The page has each row's four counts at each stop of the slider, so it needs none of the examples.
for (const panel of document.querySelectorAll(".threshold")) {
  const thresholds = JSON.parse(panel.dataset.thresholds);
  const counts = JSON.parse(panel.dataset.counts);
  const row = panel.querySelector("select");
  const slider = panel.querySelector("input");
  const ranking = charts.get(panel.parentElement.querySelector(".ranking"));
  const write = (selector, text) => { panel.querySelector(selector).textContent = text; };

  const update = () => {
    const [found, alarms, missed, rejected] = counts[row.selectedIndex][slider.value];
    const shares = { recall: found / (found + missed), precision: found / (found + alarms) };
    slider.ariaValueText = String(thresholds[slider.value]);
    write(".slider b", slider.ariaValueText);
    Object.entries({ found, alarms, missed, rejected }).forEach(([name, count]) => write(`.${name}`, brief(count)));
    Object.entries(shares).forEach(([name, share]) => write(`.${name}`, Number.isNaN(share) ? "n/a" : share.toFixed(3)));
    ranking.mark([Object.values(shares)].filter(point => point.every(Number.isFinite)));
  };
  panel.addEventListener("input", update);
  row.addEventListener("change", update);
  update();
}
