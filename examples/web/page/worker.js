// Thinks off the page's thread: a question in, and its answers out.
import { Engine } from "./engine.js";

/** @type {Promise<Engine> | undefined} */
let started;

/** @param {MessageEvent<import("./computer.js").Question & {module: WebAssembly.Module}>} event */
onmessage = async ({ data: { module, saved, level } }) => {
  try {
    const engine = await (started ??= Engine.start(module));
    engine.load(saved);
    if (level) return postMessage({ move: engine.bestMove(level) });
    engine.rateMoves((rating) => postMessage({ rating }));
    postMessage({});
  } catch (error) {
    reportError(error); // A rejected promise would not reach the page.
  }
};
