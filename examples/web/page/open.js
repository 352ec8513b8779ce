// Open: a dialog that takes a record, pasted or from a file, and starts its first game.
import { element, onPress } from "./dom.js";
import { Engine, marks } from "./engine.js";
import { computerName, currentMatch, matchBetween, players, tidyName } from "./match.js";
import { notify } from "./notice.js";
import { emptyGame } from "./settings.js";

/** @typedef {import("./engine.js").GameRecord} GameRecord */
/** @typedef {import("./engine.js").Refusal} Refusal */
/** @typedef {{record: GameRecord, byRulesInForce: boolean}} Reading */

/** A file is read on the page's own thread, so a larger one would hold the page up. */
const mostMegabytes = 4;

/**
 * Of two ways to read a text, the one that got further is likelier to be the one that was meant.
 * @param {Refusal} first
 * @param {Refusal} second
 */
function furtherOf(first, second) {
  if (!first.place) return first;
  if (!second.place) return second;
  const lead = second.place.line - first.place.line || second.place.column - first.place.column;
  return lead > 0 ? second : first;
}

/**
 * Reads a file by what it says itself, or failing that, with the help of the rules in force.
 * @param {Blob} file
 * @param {import("./engine.js").Rules} rules
 * @param {WebAssembly.Module} module
 * @returns {Promise<Reading | string>} A string says why it cannot be opened.
 */
async function read(file, rules, module) {
  if (file.size > mostMegabytes * 1e6) return `it is over ${mostMegabytes} MB`;
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (new TextDecoder().decode(bytes).trim() === "") return "it is empty";

  // An engine of its own, so that running out of memory cannot harm the game in hand.
  const reader = await Engine.start(module);
  const alone = reader.readRecord(bytes, false);
  if ("saved" in alone) return { record: alone, byRulesInForce: false };
  reader.load(emptyGame(rules));
  const helped = reader.readRecord(bytes, true);
  if ("saved" in helped) return { record: helped, byRulesInForce: true };
  const { reason, place } = furtherOf(alone, helped);
  if (!place) return reason;
  // The library numbers every game, though most files hold only one.
  return `${reason.replace(/^game 1: /, "")} (line ${place.line}, column ${place.column})`;
}

/**
 * A record with no names is played on by the players in hand.
 * @param {GameRecord} record
 */
function matchFor({ names }) {
  const [X, O] = [names.X, names.O].map((name) => ({ name: tidyName(name), level: "" }));
  return X.name || O.name ? matchBetween({ X, O }) : currentMatch();
}

/** A file has names but no levels, so the computer of a saved game may come back as a person. */
function hasComputerInNameOnly() {
  return marks.some((mark) => players()[mark].name === computerName && !players()[mark].level);
}

/**
 * What the board does not show of a record that has been opened.
 * @param {Reading} reading
 * @param {boolean} isOver Whether its moves end the game.
 */
function remarksOn({ record: { games, result }, byRulesInForce }, isOver) {
  const remarks = [
    games > 1 && `This is the first of ${games} games in that record.`,
    byRulesInForce && "The record does not give its rules, so those in force are used.",
    result && !isOver && `The moves stop before the end. The record’s result is: ${result}.`,
    !isOver &&
      hasComputerInNameOnly() &&
      `“${computerName}” is only a name here. For the computer to play, choose it under Players.`,
  ];
  return remarks.filter(Boolean).join(" ");
}

export class Opener {
  #dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  #module;
  #turns;
  #startGame;

  /**
   * @param {WebAssembly.Module} module
   * @param {import("./turns.js").Turns} turns
   * @param {(record: GameRecord, match: import("./match.js").Match) => void} startGame
   */
  constructor(module, turns, startGame) {
    this.#module = module;
    this.#turns = turns;
    this.#startGame = startGame;

    onPress(element("open"), () => {
      element("open-fault").textContent = "";
      this.#dialog.showModal();
    });
    onPress(element("open-cancel"), () => this.#dialog.close());
    onPress(element("open-pasted"), () => this.#open(new Blob([element("pasted").value])));
    onPress(element("open-file"), () => element("file").click());
    element("file").onchange = async () => {
      const file = element("file").files?.[0];
      if (file) await this.#open(file);
      element("file").value = ""; // The same file may be chosen again, once it is mended.
    };
  }

  /** @param {Blob} file */
  async #open(file) {
    const reading = await read(file, this.#turns.state.rules, this.#module).catch(
      () => "the browser could not read it, or had no memory for it",
    );
    if (!this.#dialog.open) return; // It was cancelled in the meantime.
    if (typeof reading === "string") {
      element("open-fault").textContent = `That cannot be opened: ${reading}.`;
      return;
    }
    this.#dialog.close();
    element("pasted").value = "";
    this.#startGame(reading.record, matchFor(reading.record));
    notify(remarksOn(reading, this.#turns.state.over));
  }
}
