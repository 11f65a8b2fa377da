// The link to a room, as friends get it.

import { backend } from "../backend/index.js";
import { openDialog, showError, toast } from "../chrome.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";

/** @import { Catalogue } from "../types.js" */

/** The link to a room, to read, to copy and to scan. @param {string} id */
export async function invitation(id) {
  if (!backend.qrCode) return h("p", {}, t("needs-server"));
  /** @type {Catalogue} */
  const server = await backend.get("games");
  const link = h("input", {
    readonly: true,
    value: `${server.address}/r/${id}`,
    "aria-label": t("link"),
    onfocus: () => link.select(),
  });
  // Browsers give the clipboard to a page on this machine, but not to one on the network.
  const copy =
    navigator.clipboard &&
    button(t("copy"), () =>
      navigator.clipboard.writeText(link.value).then(
        () => toast(t("copied")),
        () => link.select(),
      ),
    );
  return h(
    "div",
    { class: "invitation stack" },
    server.lan && h("img", { src: backend.qrCode(id), alt: t("qr") }),
    h("div", { class: "entry" }, link, copy),
    h("p", { class: "aside" }, t(server.lan ? "invite-network" : "invite-here")),
  );
}

/** @param {string} id */
export function openInvitation(id) {
  invitation(id).then((shown) => openDialog(t("invite"), shown), showError);
}

/** The QR code that a big screen keeps in view while people can still join. @param {string} id */
export function joinLink(id) {
  const sign = h("div");
  const show = (/** @type {Catalogue} */ { lan }) =>
    lan && sign.append(h("img", { src: backend.qrCode?.(id), alt: t("qr") }), h("p", {}, t("scan")));
  backend.get("games").then(show, showError);
  return sign;
}
