// The end of a game: who won, by how much, and what to do next.

import { confirmThen } from "../chrome.js";
import { button, classes, h } from "../dom.js";
import { t } from "../words.js";
import { afterVerdict, openSharing } from "./practice.js";
import { moreTools, useTool } from "./tools.js";

/** @import { Frame, Room, TableFrame } from "../types.js" */

/**
 * @param {Frame} state
 * @param {TableFrame} table
 * @param {Room} room
 */
export function drawEnding({ host, seats, players, decisions }, table, room) {
  const { headline = t("over"), detail, tone = "neutral" } = table.scene.ending ?? {};
  const { exercise, daily } = table;
  /** @type {(verdict: string, ...rest: import("../dom.js").Child[]) => HTMLElement} */
  const ending = (verdict, ...rest) =>
    h(
      "section",
      { class: classes("ending", tone, (exercise || daily) && "wordy"), role: "status" },
      h("h2", { class: classes("verdict", tone) }, verdict),
      rest,
    );
  const review = table.can.review && button(t("review"), () => room.send({ type: "review" }));
  if (exercise)
    return ending(headline, h("p", {}, detail), h("div", { class: "choices" }, afterVerdict(exercise, room)));
  if (daily) {
    const { skill = daily.failure ?? t("summing-up"), standing, share = "" } = daily.result ?? {};
    const sharing = button(t("share"), () => openSharing(share), { class: "button primary", disabled: !share });
    return ending(
      skill,
      h("p", {}, [headline, detail, standing].filter(Boolean).join(" · ")),
      h("div", { class: "choices" }, sharing, review),
    );
  }
  // The host's ways of going on keep the players' standing, which a new game would lose.
  const ways = table.scene.tools.filter((tool) => tool.host_only && tool.caution && tool.fields.length === 0);
  const look = (/** @type {boolean} */ isFirst) => ({ class: classes("button", isFirst && "primary") });
  const goOn = ways.map((tool, index) => button(tool.label, () => useTool(tool, room), look(index === 0)));
  const again =
    ways.length > 0
      ? button(t("afresh"), () =>
          confirmThen(t("afresh"), table.scene.caution ?? t("afresh-about"), () => room.again()),
        )
      : button(t("again"), () => room.again(), look(true));
  const hasAsked = seats.some((seat) => players[seat - 1]?.rematch);
  const rematch = button(t(hasAsked ? "rematch-asked" : "rematch"), () => room.send({ type: "rematch" }), {
    ...look(true),
    disabled: hasAsked,
  });
  const eager = players.filter((player, index) => player.rematch && !seats.includes(index + 1));
  return ending(
    headline,
    detail && h("p", {}, detail),
    eager.length > 0 && h("p", {}, t("rematch-wanted", { names: eager.map((player) => player.name).join(", ") })),
    h(
      "div",
      { class: "choices" },
      goOn,
      host ? again : seats.length > 0 && players.length > 0 && rematch,
      !decisions && table.scene.tools.length > ways.length && moreTools(room),
      review,
    ),
  );
}
