// The drawings that count misses.

import { svg } from "../dom.js";
import { t } from "../words.js";

const GALLOWS = "M12 150H92M34 150V10H104M34 36L60 10";
const BODY = [
  "M104 30a14 14 0 1 0 .1 0M99 42v1M109 42v1M99 51q5-3 10 0M104 58V98",
  "M104 68L85 86",
  "M104 68L123 86",
  "M104 98L92 126",
  "M104 98L116 126",
  "M92 126H82",
  "M116 126H126",
];
const MELTING_STEPS = 10;

/** @param {import("../types.js").Figure} figure */
export function drawFigure({ kind, stage, stages }) {
  // The drawing is complete only when the game is lost.
  const scaledTo = (/** @type {number} */ steps) =>
    Math.min(Math.ceil((stage * steps) / Math.max(stages, 1)), stage < stages ? steps - 1 : steps);
  const attributes = {
    class: `figure ${kind}`,
    viewBox: "0 0 150 160",
    role: "img",
    "aria-label": t("piece-figure", { stage, stages }),
  };
  return svg(
    "svg",
    attributes,
    kind === "gallows" ? gallows(scaledTo(BODY.length)) : snowman(scaledTo(MELTING_STEPS) / MELTING_STEPS),
  );
}

/** @param {number} parts */
function gallows(parts) {
  const limbs = BODY.map((d, index) => svg("path", { d, class: index < parts ? "limb" : "limb missing" }));
  return [svg("path", { d: GALLOWS, class: "timber" }), svg("path", { d: "M104 12V30", class: "rope" }), ...limbs];
}

/** @param {number} melted From 0 to 1. */
function snowman(melted) {
  const left = 1 - melted;
  const [belly, head] = [32 * left, 20 * Math.sqrt(left)];
  const [middle, top] = [146 - belly, 146 - 1.8 * belly - 0.8 * head];
  const snow = (/** @type {number} */ cy, /** @type {number} */ rx, /** @type {number} */ ry) =>
    svg("ellipse", { class: "snow", cx: 70, cy, rx, ry });
  const coal = (/** @type {number} */ cx, /** @type {number} */ cy) => svg("circle", { class: "coal", cx, cy, r: 2.4 });
  const arms = `M48 ${middle - belly / 3}l-24 ${-16 + 22 * melted}M92 ${middle - belly / 3}l24 ${-16 + 22 * melted}`;
  return [
    svg("circle", { class: "sun", cx: 128, cy: 22, r: 8 + 12 * melted }),
    svg("ellipse", { class: "puddle", cx: 70, cy: 147, rx: 34 + 32 * melted, ry: 6 + 5 * melted }),
    svg("path", { class: "timber twig", d: arms }),
    snow(middle, 34, belly),
    snow(top, 21, head),
    coal(63, top - 4),
    coal(77, top - 4),
    coal(70, middle - belly / 3),
    coal(70, middle + belly / 4),
    svg("path", { class: "carrot", d: `M70 ${top}l18 ${4 + 4 * melted}-18 2z` }),
    svg("path", {
      class: "coal",
      d: "M-20 0H20V-4H12V-24H-12V-4H-20Z",
      transform: `translate(70 ${top - head + 4}) rotate(${-25 * melted})`,
    }),
  ];
}
