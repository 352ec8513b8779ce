// Thinks off the page's thread: a saved game and a level in, a cell out.
import { Engine } from "./engine.js";

/** @type {Promise<Engine> | undefined} */
let started;

onmessage = async ({ data: { module, saved, level } }) => {
  try {
    const engine = await (started ??= Engine.start(module));
    engine.load(saved);
    postMessage(engine.bestMove(level));
  } catch (error) {
    reportError(error); // A rejected promise would not reach the page.
  }
};
