// Starts the page, and joins its parts together.
import { BoardView } from "./board.js";
import { Computer } from "./computer.js";
import { element, isTyping, notify } from "./dom.js";
import { Engine } from "./engine.js";
import { Input } from "./input.js";
import { keepLink, newGameId, readLink, writeLink } from "./link.js";
import { players, setPlayers, watchPlayers } from "./players.js";
import { drawScore, recordGame, resetScore, winnerOf } from "./score.js";
import { emptyGame, showSettings, watchSettings } from "./settings.js";
import { Sound } from "./sound.js";
import { drawButtons, drawStatus } from "./status.js";
import { Turns } from "./turns.js";
import { Values } from "./values.js";

const module = await fetch(new URL("ttt.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then(WebAssembly.compile)
  .catch((error) => {
    notify("The game could not be loaded. It needs a browser with WebAssembly SIMD.");
    throw error;
  });
const engine = await Engine.start(module);
const cellName = engine.name.bind(engine);
const sound = new Sound(element("mute"));
const board = new BoardView(element("board"), cellName);
const turns = new Turns(engine, new Computer(module), onChange);
const values = new Values(new Computer(module), draw);
const input = new Input(board, turns, draw);
let gameId = "";

function draw() {
  const { state, hint, personToMove } = turns;
  values.follow(element("values").checked && personToMove ? state.saved : null);
  values.drawNote();
  board.draw(state, hint === "wanted" ? null : hint, values.ratings);
  board.grid.ariaReadOnly = String(!personToMove);
  input.drawGhost();
  drawStatus(turns, {
    cellName,
    aimed: input.aimed,
    victor: winnerOf(gameId, players()),
    shortValues: values.ratings.size > 0 && !board.fitsWords,
  });
  drawButtons(turns, () => board.focus());
  drawScore(state, players());
}

function drawAndLink() {
  draw();
  writeLink(gameId, turns.state.saved, players());
}

/** @param {import("./turns.js").Change} change */
function onChange(change) {
  const { state, hint } = turns;
  input.clear();
  if (change === "open") {
    board.open(state);
    showSettings(state);
  }
  if (change === "person" || change === "undo") notify("");
  if (change === "person" || change === "computer") sound.tone(state.toMove === "O" ? 520 : 390);
  // A person's own move is in view already, and the board must stay still under the pointer.
  if ((change === "computer" || change === "undo") && state.last !== null) board.reveal(state.last);
  if (typeof hint === "number") {
    board.moveCursor(hint);
    board.reveal(hint);
    if (!isTyping()) board.focus();
  }
  recordGame(gameId, state, players());
  drawAndLink();
}

/**
 * @param {string} rules
 * @param {import("./players.js").Players} [next] Who plays it, if that changes.
 * @returns {boolean} False, after a message, if the library refuses the rules.
 */
function startGame(rules, next) {
  const fault = engine.load(emptyGame(rules));
  notify(fault && `That game cannot be played: ${fault}.`);
  if (fault) {
    showSettings(turns.state);
    return false;
  }
  if (/[XO]/.test(turns.state.cells)) keepLink();
  if (next) setPlayers(next);
  gameId = newGameId();
  turns.resume("open");
  return true;
}

/** Shows the board and the status, and the score too if there is room. */
function goToBoard() {
  scrollTo(0, 0);
  element("game").scrollIntoView({ block: "nearest" });
  if (turns.state.over) element("again").focus({ preventScroll: true });
  else board.focus();
}

function openLink() {
  const link = readLink();
  const fault = link.saved && engine.load(link.saved);
  if (fault || !link.saved) engine.load("3x3 k3:");
  notify(fault && `That link is damaged (${fault}), so here is a new game.`);
  setPlayers(link.players);
  gameId = link.id;
  turns.resume("open");
}

watchPlayers({ onName: drawAndLink, onLevel: () => turns.resume("players") });
watchSettings(startGame, goToBoard);
for (const id of ["new", "again", "swap"]) {
  element(id).onclick = () => {
    const { X, O } = players();
    startGame(turns.state.rules, id === "swap" ? { X: O, O: X } : undefined);
    goToBoard();
  };
}
element("undo").onclick = () => turns.undo();
element("hint").onclick = () => turns.askForHint();
element("values").onchange = draw;
element("reset").onclick = () => {
  resetScore();
  draw();
};
element("notice").onclick = () => notify("");
// Back would otherwise return to where the settings were, with the board out of view.
history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  openLink();
  goToBoard();
});
openLink();
