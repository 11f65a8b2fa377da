// One game's box, opened: its variants, its seats and its rules.

import { backend } from "../backend/index.js";
import { backToShelves, chips, download, icon, showError, visit } from "../chrome.js";
import { Slot, button, h, paragraphs } from "../dom.js";
import { remember } from "../memory.js";
import { t } from "../words.js";
import { boxArt } from "./art.js";
import { flagFields } from "./flags.js";
import { seatsEditor, usualSeats } from "./seats.js";

/** @import { Mode, Options, PresetOption, SeatOrder } from "../types.js" */

/** @param {string} name */
export async function boxPage(name) {
  /** @type {Options} */
  const game = await backend.get(`games/${name}`);
  document.title = `${game.title} · Ludoteca`;
  const header = h(
    "header",
    { class: "box box-header" },
    boxArt(game),
    h("h1", {}, game.title),
    h("p", {}, game.about),
  );
  const rules = h("section", { class: "paper rules" }, h("h2", {}, t("rules")), paragraphs(game.rules));
  const printing = game.verbs.includes("print") && printForm(game);
  const contents = h("main", {}, header, h("div", { class: "stack choices-made" }, setupForm(game), printing), rules);
  return h("div", { class: "open-box", "data-family": game.family }, backToShelves(), contents);
}

/** @param {Options} game */
function setupForm(game) {
  const modes = /** @type {Mode[]} */ (["play", "assist"]).filter((mode) => game.verbs.includes(mode));
  let [mode, preset] = [modes[0], game.presets.find(({ name }) => name === game.usual_preset) ?? game.presets[0]];
  /** @type {Record<string, string>} */
  let flags = {};
  /** @type {SeatOrder[]} */
  let seats = [];
  const details = new Slot("stack");
  const start = h("button", { class: "button primary large begin" }, t("begin"));

  const showDetails = () =>
    details.show([mode, preset.name], () => {
      const seating = preset.seating[mode];
      [flags, seats] = [{}, seating ? usualSeats(seating, seats) : []];
      const fields = flagFields(
        game.flags.filter((flag) => flag.verbs.includes(mode)),
        preset.values,
        flags,
      );
      // What people will pay is no detail.
      const open = game.flags.some((flag) => flag.split) && preset.name === game.usual_preset;
      return [
        mode === "assist" && h("p", { class: "aside" }, t("assist-about")),
        seating &&
          seatsEditor(seats, seating, {
            computers: mode === "play" && game.decisions && !game.timed,
            friends: mode === "play",
          }),
        fields.length > 0 &&
          h("details", { open }, h("summary", {}, t("house-rules")), h("div", { class: "stack" }, fields)),
      ];
    });
  showDetails();

  /** @param {SubmitEvent} event */
  const begin = async (event) => {
    event.preventDefault();
    // A second tap must not open a second room.
    start.disabled = true;
    if (seats[0]?.who === "here" && seats[0].name) remember("name", seats[0].name);
    const order = {
      game: game.name,
      mode,
      preset: preset.name,
      flags,
      coaching: false,
      seats: preset.seating[mode] ? seats : null,
    };
    visit(`/r/${await backend.createRoom(order).finally(() => (start.disabled = false))}`);
  };
  const chooseMode = (/** @type {Mode} */ chosen) => {
    mode = chosen;
    showDetails();
  };
  const choosePreset = (/** @type {string} */ name) => {
    preset = game.presets.find((preset) => preset.name === name) ?? preset;
    showDetails();
  };
  return h(
    "form",
    { class: "paper stack", onsubmit: (event) => begin(event).catch(showError) },
    modes.length > 1 &&
      chips(
        t("mode"),
        modes.map((mode) => [mode, t(`mode-${mode}`)]),
        mode,
        chooseMode,
        "chips segments",
      ),
    game.presets.length > 1 &&
      chips(t("variant"), game.presets.map(presetOption), preset.name, choosePreset, "chips listed"),
    details.element,
    start,
  );
}

/**
 * @param {PresetOption} preset
 * @returns {[string, HTMLElement[]]}
 */
function presetOption(preset) {
  return [preset.name, [h("b", {}, preset.title), h("small", {}, preset.about)]];
}

/** @param {Options} game */
function printForm(game) {
  /** @type {Record<string, string>} */
  const flags = {};
  const own = game.flags.filter((flag) => flag.verbs.includes("print") && !flag.verbs.includes("play"));
  const fetchPdf = async () => download(`${game.name}.pdf`, await backend.pdf(game.name, flags));
  const action = button([icon("print"), t("print")], () => fetchPdf().catch(showError));
  return h("section", { class: "paper stack" }, h("h2", {}, t("on-paper")), flagFields(own, {}, flags), action);
}
