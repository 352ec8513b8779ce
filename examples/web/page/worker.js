// Thinks off the page's thread: a question from computer.js in, and its answers out.
import { Engine } from "./engine.js";

/** @typedef {import("./computer.js").Question} Question */
/** @typedef {(answer: import("./computer.js").Answer) => void} Reply */

// Times are in milliseconds.
const timeForMove = 700;
const timeForEstimates = 700;
/** Proving runs in spells, and between them the worker checks for a newer question. */
const firstSpell = 250;
const laterSpells = [1000, 1000, 1000, 1000];

const movesToEstimate = 3;

/** @type {Promise<Engine> | undefined} */
let started;
let latestSerial = 0;

/**
 * Lets in any message that waits, and then says whether a question is still the latest.
 * @param {number} serial
 */
async function isStillWanted(serial) {
  await new Promise((resolve) => setTimeout(resolve));
  return serial === latestSerial;
}

/**
 * Gives the quick proofs, then estimates if any move is left unproved, and then the slow proofs.
 * @param {Engine} engine
 * @param {number} serial
 * @param {Reply} reply
 */
async function evaluate(engine, serial, reply) {
  /** @param {import("./engine.js").Value} value */
  const send = (value) => reply({ value });
  if (engine.rateMoves(firstSpell, send)) return reply({ end: "whole" });

  if (!(await isStillWanted(serial))) return;
  engine.assessMoves(movesToEstimate, timeForEstimates).forEach(send);

  for (const spell of laterSpells) {
    if (!(await isStillWanted(serial))) return;
    if (engine.rateMoves(spell, send)) return reply({ end: "whole" });
  }
  reply({ end: "partial" });
}

/**
 * A message with no question only withdraws the one before.
 * @param {MessageEvent<{serial: number, module: WebAssembly.Module, question?: Question}>} event
 */
onmessage = async ({ data: { serial, module, question } }) => {
  latestSerial = serial;
  if (!question) return;
  /** @type {Reply} */
  const reply = (answer) => postMessage({ serial, ...answer });
  try {
    const engine = await (started ??= Engine.start(module));
    if (!(await isStillWanted(serial))) return;
    engine.load(question.saved);
    if (question.level) reply({ move: engine.bestMove(question.level, timeForMove), end: "whole" });
    else await evaluate(engine, serial, reply);
  } catch (error) {
    reportError(error); // A rejected promise would not reach the page.
  }
};
