// A Web Worker around the WebAssembly module. It takes one call at a time, and holds at most one room.

/** @type {Promise<any>} */
let loading;
/** @type {{handle(now: number, input: string): string, free(): void} | undefined} */
let room;

/** @type {(engine: any, name: string, args: any[]) => unknown} */
function run(engine, name, args) {
  if (name === "handle") return room?.handle(args[0], args[1]);
  if (name !== "open" && name !== "sit") return engine[name](...args);
  room?.free();
  room = undefined;
  room = name === "sit" ? engine.Room.sitting(...args) : new engine.Room(...args);
}

/** @param {WebAssembly.Module} module */
async function load(module) {
  const engine = await import(new URL("../../wasm/ludoteca.js", import.meta.url).href);
  await engine.default({ module_or_path: module });
  return engine;
}

onmessage = async ({ data: { module, name, args } }) => {
  postMessage({ alive: true });
  try {
    loading ??= load(module);
    postMessage({ value: run(await loading, name, args) });
  } catch (error) {
    // The module refuses with a sentence. Anything else has left it unfit for more.
    postMessage(typeof error === "string" ? { refusal: error } : { died: true });
  }
};
