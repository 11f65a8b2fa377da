// A small line chart.

import { svg } from "./dom.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 60, 7];

/**
 * @param {{value: number, kind?: string}[]} points Each is a dot, whose class is its `kind`.
 * @param {string} label
 * @param {[number, number]} [range] The values at the foot and at the top. Usually those of the points.
 */
export function lineChart(points, label, range) {
  const values = points.map((point) => point.value);
  const [least, most] = range ?? [Math.min(...values), Math.max(...values)];
  const places = values.map((value, index) => [
    MARGIN + (WIDTH - 2 * MARGIN) * (values.length > 1 ? index / (values.length - 1) : 0.5),
    HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * (most > least ? (value - least) / (most - least) : 0.5),
  ]);
  return svg(
    "svg",
    { class: "line-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("polyline", { points: places.join(" ") }),
    places.map(([cx, cy], index) =>
      svg("circle", { cx, cy, r: points.length > 30 ? 2.5 : 4, class: points[index].kind }),
    ),
  );
}
