// A small line chart.

import { svg } from "./dom.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 60, 7];

/**
 * @param {{value: number, unit?: string, kind?: string}[]} points Each is a dot, whose class is its `kind`. Each
 *   `unit` has its own line and its own scale.
 * @param {string} label
 * @param {[number, number]} [range] The values at the foot and at the top. Usually those of the points.
 */
export function lineChart(points, label, range) {
  const units = [...new Set(points.map((point) => point.unit))];
  const ranges = units.map((unit) => {
    const values = points.filter((point) => point.unit === unit).map((point) => point.value);
    return range ?? [Math.min(...values), Math.max(...values)];
  });
  const places = points.map(({ value, unit }, index) => {
    const [least, most] = ranges[units.indexOf(unit)];
    return [
      MARGIN + (WIDTH - 2 * MARGIN) * (points.length > 1 ? index / (points.length - 1) : 0.5),
      HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * (most > least ? (value - least) / (most - least) : 0.5),
    ];
  });
  const lines = units.map((unit) =>
    svg("polyline", { points: places.filter((_, index) => points[index].unit === unit).join(" ") }),
  );
  return svg(
    "svg",
    { class: "line-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    lines,
    places.map(([cx, cy], index) =>
      svg("circle", { cx, cy, r: points.length > 30 ? 2.5 : 4, class: points[index].kind }),
    ),
  );
}
