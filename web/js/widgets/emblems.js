// Small pictures for cards and boxes. Like the pieces, they keep their colours in the dark.

import { svg } from "../dom.js";

/** @import { Emblem } from "../types.js" */

const INK = "#2a2019";
const IVORY = "#fbf5e4";
const BRASS = "#e3b653";
const WOOD = "#a8622d";
const RED = "#b5342a";
const BLUE = "#4f86c6";
const SKY = "#c5e3f0";
const GREEN = "#4d9460";
const STEEL = "#c9ced4";
const LINE = "none";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} across
 * @param {number} [down]
 */
function oval(x, y, across, down = across) {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

/** Each picture's outlines with their fills, from back to front, in a square of 48. @type {Record<Emblem, string[][]>} */
const PICTURES = {
  bell: [
    [oval(24, 39, 4), WOOD],
    [oval(24, 7, 2.5), WOOD],
    ["M9 37c4-4 4-9 4-16a11 12 0 0 1 22 0c0 7 0 12 4 16z", BRASS],
    ["M12 32h24M4 20q0-7 5-11M44 20q0-7-5-11", LINE],
  ],
  carpet: [
    ["M3 14h42M3 19h42M3 24h42M3 29h42M3 34h42", LINE],
    ["M7 11h34v26H7z", RED],
    ["M24 14l13 10-13 10-13-10z", BRASS],
    ["M24 20l5 4-5 4-5-4z", BLUE],
  ],
  clock: [
    ["M5 42v-4q5-2 5-17a14 15 0 0 1 28 0q0 15 5 17v4z", WOOD],
    [oval(24, 22, 10), IVORY],
    ["M24 15v7l5 3M8 38h32", LINE],
  ],
  crown: [
    ["M9 35L5 14l11 10 8-15 8 15 11-10-4 21z", BRASS],
    ["M9 35h30v6H9z", RED],
    [oval(5, 13, 2.5) + oval(24, 8, 2.5) + oval(43, 13, 2.5), IVORY],
    ["M24 23l3 4-3 4-3-4z", BLUE],
  ],
  hourglass: [
    ["M14 8h20c0 10-8 13-8 16s8 6 8 16H14c0-10 8-13 8-16s-8-6-8-16z", SKY],
    ["M18 16h12l-6 7zM16 40l8-8 8 8z", BRASS],
    ["M10 4h28v4H10zM10 40h28v4H10z", WOOD],
  ],
  keyboard: [
    ["M3 24h20v20H3zM25 24h20v20H25z", IVORY],
    ["M14 4h20v20H14z", BRASS],
    ["M19 20l5-12 5 12M21 16h6M9 28v12h5a3 3 0 0 0 0-6H9h4a3 3 0 0 0 0-6zM39 30a5.5 6 0 1 0 0 8", LINE],
  ],
  lamp: [
    ["M22 22h4c8 8 6 14 2 17h-8c-4-3-6-9 2-17z", BLUE],
    ["M15 39h18v4H15z", WOOD],
    ["M17 5h14l8 17H9z", BRASS],
    ["M35 22v8M21 5l-3 17M27 5l3 17", LINE],
  ],
  mirror: [
    ["M22 32h4l1 12h-6z", BRASS],
    [oval(24, 19, 13, 15), BRASS],
    [oval(24, 19, 9, 11), SKY],
    ["M19 19l7-7M22 23l7-7", LINE],
  ],
  painting: [
    ["M16 10l8-6 8 6", LINE],
    ["M4 10h40v32H4z", BRASS],
    ["M9 15h30v22H9z", SKY],
    ["M9 37v-4l9-11 8 10 4-4 9 7v2z", GREEN],
    [oval(32, 21, 2.5), IVORY],
  ],
  person: [
    ["M7 44c0-9 7-12 17-12s17 3 17 12z", BLUE],
    ["M19 32l5 10 5-10z", IVORY],
    [oval(24, 23, 8, 10), "#f0c9a0"],
    ["M9 18h30l-7-3-2-10-6 2-6-2-2 10z", WOOD],
    ["M20 23h1M27 23h1M20 29q4-3 8 0", LINE],
  ],
  postcard: [
    ["M4 11h40v27H4z", IVORY],
    ["M33 15h7v8h-7z", RED],
    ["M8 15h14v19H8z", SKY],
    ["M8 34v-3l7-8 7 8v3z", GREEN],
    ["M27 28h13M27 33h10", LINE],
  ],
  room: [
    ["M11 4h26v38H11z", BRASS],
    ["M11 4l18 4v37l-18-3z", WOOD],
    [oval(25, 26, 1.5), IVORY],
    ["M4 42h7M37 42h7M15 11l8 2v8l-8-1z", LINE],
  ],
  statue: [
    ["M20 32h8v7h-8zM14 39h20v5H14z", STEEL],
    ["M21 18v4l-11 3q2 9 14 9t14-9l-11-3v-4z", IVORY],
    [oval(24, 12, 6.5, 8), IVORY],
    ["M18 10q6 1 8-4 1 3 4 4M15 24q7 7 16 8", LINE],
  ],
  teapot: [
    ["M36 22c11-4 11 12-1 13", LINE],
    ["M13 35C5 33 8 24 3 19c8-1 6 7 11 7z", BLUE],
    [oval(24, 12, 2.5), BRASS],
    ["M17 41C7 35 11 21 17 19h14c6 2 10 16 0 22z", BLUE],
    ["M17 19q7-9 14 0z", IVORY],
    [oval(24, 30, 4), IVORY],
  ],
  violin: [
    ["M24 16c9 0 9 7 5 10q-1 3 2 4c6 6 3 15-7 15s-13-9-7-15q3-1 2-4c-4-3-4-10 5-10z", WOOD],
    ["M23 6h2v24h-2zM23 39h2v5h-2z", INK],
    [oval(24, 5, 2.5), WOOD],
    ["M21 35h6M24 30v9M40 6v38M40 8l3 3v28l-3 2", LINE],
  ],
  weapon: [
    ["M16 26L34 8l9-3-3 9-18 18z", STEEL],
    ["M15 29l4 4-8 8-4-4z", WOOD],
    ["M13 21l14 14-3 3-14-14z" + oval(8, 40, 3), BRASS],
    ["M22 26l14-14", LINE],
  ],
};

/** @param {Emblem} name */
export function drawEmblem(name) {
  const pen = { stroke: INK, "stroke-width": 1.5, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svg(
    "svg",
    { class: "drawn-emblem", viewBox: "0 0 48 48", "aria-hidden": "true", ...pen },
    PICTURES[name].map(([d, fill]) => svg("path", { d, fill })),
  );
}
