// Progress: for each game its results, its best score, and accuracy over time.

import { backend } from "../backend/index.js";
import { lineChart } from "../chart.js";
import { showError, subPage } from "../chrome.js";
import { fill, h } from "../dom.js";
import { language, t } from "../words.js";

/** @import { GroupProgress } from "../types.js" */

/** @param {AbortSignal} leaving */
export function progressPage(leaving) {
  const [list, state] = [h("div", { class: "stack" }), h("p", { class: "aside", role: "status" }, t("adding-up"))];
  const follow = async () => {
    for (let left = Infinity; left > 0 && !leaving.aborted;) {
      const { games, ungraded } = await backend.progress();
      fill(list, games.length > 0 ? games.map(card) : h("p", { class: "paper" }, t("no-progress")));
      fill(state, ungraded > 0 && t("ungraded", { count: ungraded }));
      left = ungraded;
    }
  };
  follow().catch(showError);
  return subPage(t("progress"), list, state);
}

/** @param {number} share */
function percent(share) {
  return share.toLocaleString(language(), { style: "percent" });
}

/** @param {GroupProgress} group */
function card(group) {
  /** @type {(name: string, value: string | number | null) => HTMLElement | false} */
  const figure = (name, value) => value !== null && h("div", {}, h("dt", {}, t(name)), h("dd", {}, value));
  const shares = group.accuracy_over_time.map((span) => span.accuracy);
  const trend = `${t("accuracy-over-time")}: ${shares.map(percent).join(" → ")}`;
  return h(
    "section",
    { class: "paper progress", "data-family": group.family },
    h("h2", {}, group.title, " ", h("small", {}, group.variant)),
    h(
      "dl",
      {},
      figure("games-played", group.games),
      figure("games-won", group.wins || group.losses ? group.wins : null),
      figure("games-drawn", group.wins || group.losses ? group.draws || null : null),
      figure("games-lost", group.wins || group.losses ? group.losses : null),
      figure("best-score", group.best),
      figure("accuracy", group.accuracy === null ? null : percent(group.accuracy)),
    ),
    shares.length > 1 && [
      lineChart(
        shares.map((value) => ({ value })),
        t("accuracy-over-time"),
        [0, 1],
      ),
      h("p", { class: "aside" }, trend),
    ],
  );
}
