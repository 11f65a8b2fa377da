// Where the games run: on a server, or in this browser. The rest of the page cannot tell which.

import { socketBackend } from "./socket.js";
import { workerBackend } from "./worker.js";

/** @type {import("../types.js").Backend} */
export const backend = document.documentElement.dataset.backend === "worker" ? workerBackend : socketBackend;
