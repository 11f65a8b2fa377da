// Playing cards, French and Italian, and cards that only carry a name.

import { classes, h, svg } from "../dom.js";
import { t } from "../words.js";
import { drawEmblem } from "./emblems.js";
import { part } from "./part.js";

/** @import { Card, Cards, Handlers, Suit } from "../types.js" */

/** Each suit's sign, in a square of 20 round the origin. @type {Record<Suit, string>} */
const SIGNS = {
  hearts: "M0 9C-14-1-9-12 0-5 9-12 14-1 0 9",
  diamonds: "M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10",
  spades: "M0-10C14 0 8 9 1 4Q1 8 4 10H-4Q-1 8-1 4C-8 9-14 0 0-10",
  clubs: "M-3-2A4.5 4.5 0 1 1 3-2 4.5 4.5 0 1 1 1 4Q1 8 4 10H-4Q-1 8-1 4A4.5 4.5 0 1 1-3-2",
  coins: "M0-9A9 9 0 1 1 0 9 9 9 0 1 1 0-9M0-6-2-2-6 0-2 2 0 6 2 2 6 0 2-2Z",
  cups: "M-8-9H8Q8 1 1.5 2V6L6 10H-6L-1.5 6V2Q-8 1-8-9",
  swords: "M0-12 2.5-8V4H6V6.5H1.5V11H-1.5V6.5H-6V4H-2.5V-8Z",
  batons: "M-4-8Q0-14 4-8L3-4 7-6 3 0 1.5 11H-1.5L-2.5 3-6-2-3-1Z",
};

const FRENCH_COURTS = new Map([
  [11, "J"],
  [12, "Q"],
  [13, "K"],
]);
const ITALIAN_COURTS = new Map([
  [8, "F"],
  [9, "C"],
  [10, "R"],
]);
const ITALIAN_SUITS = ["coins", "cups", "swords", "batons"];
const CROWN = "M-12 7-14-7-6 0 0-10 6 0 14-7 12 7Z";

/** For each rank, the heights of its pairs of signs and of those down the middle. */
const LAYOUTS = [
  [[], []],
  [[], [0]],
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -0.33, 0.33, 1], [0]],
  [
    [-1, -0.33, 0.33, 1],
    [-0.66, 0.66],
  ],
];

/**
 * @param {Cards} widget
 * @param {Handlers} handlers
 */
export function drawCards({ cards }, handlers) {
  const draw = (/** @type {Card} */ card, /** @type {number} */ index) => {
    const [label, picture] = face(card);
    const name = classes("card", card.face, card.face === "suited" && card.suit, card.marked && "marked");
    return part(
      handlers,
      card.play,
      {
        class: classes(
          name,
          card.face === "back" && card.count === 0 && "gone",
          card.face === "back" && card.count > 1 && "pile-of-cards",
        ),
        "aria-label": label,
        "--index": index,
      },
      picture,
    );
  };
  const overlapping = cards.length > 5 && cards.every((card) => card.face !== "named");
  const row = cards.length > 0 ? cards.map(draw) : h("span", { class: "card gone" });
  return h("div", { class: classes("cards", overlapping && "overlapping") }, row);
}

/**
 * @param {Card} card
 * @returns {[string, Element]} Its name and its picture.
 */
function face(card) {
  if (card.face === "named")
    return [card.name, h("span", {}, card.emblem && drawEmblem(card.emblem), h("b", {}, card.name))];
  if (card.face === "back")
    return [t("piece-face-down", { count: card.count }), card.count > 1 ? h("b", {}, card.count) : h("i")];
  return [t(`card-${card.suit}-${card.rank}`), suited(card.suit, card.rank)];
}

/**
 * @param {Suit} suit
 * @param {number} rank
 */
function suited(suit, rank) {
  /** @type {(x: number, y: number, scale: number, d?: string) => SVGElement} */
  const sign = (x, y, scale, d = SIGNS[suit]) => svg("path", { d, transform: `translate(${x} ${y}) scale(${scale})` });
  const court = (ITALIAN_SUITS.includes(suit) ? ITALIAN_COURTS : FRENCH_COURTS).get(rank);
  const corner = (/** @type {number} */ angle) =>
    svg(
      "g",
      { transform: `rotate(${angle})` },
      svg("text", { x: -25, y: -33 }, court ?? (rank === 1 ? "A" : rank)),
      sign(-25, -25, 0.42),
    );
  const [pairs, middles] = LAYOUTS[rank] ?? LAYOUTS[0];
  const signs = () => [
    ...pairs.flatMap((height) => [sign(-11, 27 * height, 0.66), sign(11, 27 * height, 0.66)]),
    ...middles.map((height) => sign(0, 27 * height, rank === 1 ? 1.7 : rank < 4 ? 0.95 : 0.66)),
  ];
  const portrait = () => [
    svg("rect", { x: -17, y: -33, width: 34, height: 66, rx: 3 }),
    sign(0, -20, 0.8, CROWN),
    svg("text", { class: "court", y: 10 }, court),
    sign(0, 22, 0.75),
  ];
  return svg("svg", { viewBox: "-33 -48 66 96" }, corner(0), corner(180), court ? portrait() : signs());
}
