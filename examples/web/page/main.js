// Starts the page, and joins its parts together.
import { BoardView } from "./board.js";
import { drawButtons } from "./buttons.js";
import { Computer } from "./computer.js";
import { element, isTyping, onPress } from "./dom.js";
import { Engine, hasMarks, opponent } from "./engine.js";
import { Input } from "./input.js";
import { keepLink, readLink, writeLink } from "./link.js";
import { currentMatch, setMatch, withSidesSwapped } from "./match.js";
import { loadLibrary } from "./network.js";
import { notify } from "./notice.js";
import { Opener } from "./open.js";
import { drawPlayers, watchPlayers } from "./players.js";
import { saveGame } from "./save.js";
import { drawScore, recordGame, resetScore } from "./score.js";
import { emptyGame, Settings } from "./settings.js";
import { Sound } from "./sound.js";
import { drawStatus } from "./status.js";
import { newId } from "./storage.js";
import { Turns } from "./turns.js";
import { Values } from "./values.js";

const defaultGame = "3x3 k3:";

/** The pitch of each mark's move. */
const hertz = { X: 520, O: 390 };

const module = await loadLibrary();
const engine = await Engine.start(module);
const cellName = engine.name.bind(engine);
const sound = new Sound(element("mute"));
const board = new BoardView(element("board"), cellName, drawChoice);
const computerForMoves = new Computer(module, draw);
const computerForValues = new Computer(module, draw);
const turns = new Turns(engine, computerForMoves, onChange);
const values = new Values(computerForValues, draw);
const input = new Input(board, turns, drawChoice);
const settings = new Settings(turns, startGame, goToBoard);
new Opener(module, turns, startRecord);
/** Identifies the current game, so that it scores only once. */
let gameId = "";
/** @type {Map<string, import("./engine.js").GameRecord>} What games were opened from, by id. */
const openedRecords = new Map();

/** Draws all that depends on where the pointer is, or on the size of the cells. */
function drawChoice() {
  const { choice } = input;
  board.drawGhost(choice, turns.state.toMove);
  drawStatus(turns, {
    cellName,
    choice,
    labels: values.labels,
    shortLabels: !board.fitsWords,
    trouble: computerForMoves.trouble || computerForValues.trouble,
  });
}

function draw() {
  const { state, hint, personToMove } = turns;
  values.follow(turns);
  board.draw(state, hint === "wanted" ? null : hint, values.labels);
  board.grid.ariaReadOnly = String(!personToMove);
  drawChoice();
  drawButtons(turns, () => board.focus());
  drawPlayers();
  drawScore(state);
}

function drawAndLink() {
  draw();
  writeLink(gameId, turns.state.saved, currentMatch());
}

/** @param {import("./turns.js").Change} change */
function onChange(change) {
  const { state, hint } = turns;
  const isMove = change === "person" || change === "computer";
  input.clear();
  if (change === "open") {
    board.open(state);
    settings.draw();
  }
  if (isMove) sound.tone(hertz[opponent(state.toMove)]);
  if (isMove || change === "undo") recordGame(gameId, state);
  // A person's own move is in view already, and the board must stay still under the pointer.
  if ((change === "computer" || change === "undo") && state.last !== null) board.reveal(state.last);
  if (typeof hint === "number") {
    board.moveCursor(hint);
    board.reveal(hint);
    if (!isTyping()) board.focus();
  }
  drawAndLink();
}

/**
 * Takes up another game. If the current one has begun, Back returns to it.
 * @param {string} saved
 * @param {import("./match.js").Match} match Who plays it.
 * @returns {string} Empty, or why the library refuses it. Nothing has changed then.
 */
function startGame(saved, match = currentMatch()) {
  const refusal = engine.load(saved);
  if (refusal) return refusal;
  if (hasMarks(turns.state) || match.id !== currentMatch().id) keepLink();
  setMatch(match);
  gameId = newId();
  turns.resume("open");
  return "";
}

/**
 * @param {string} saved A game that the library has written, and so will not refuse.
 * @param {import("./match.js").Match} match
 */
function startAndShow(saved, match) {
  startGame(saved, match);
  goToBoard();
}

/**
 * @param {import("./engine.js").GameRecord} record
 * @param {import("./match.js").Match} match
 */
function startRecord(record, match) {
  startAndShow(record.saved, match);
  openedRecords.set(gameId, record);
}

/** @param {import("./match.js").Match} match */
function playAgain(match) {
  startAndShow(emptyGame(turns.state.rules), match);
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
  const refusal = engine.load(link.saved || defaultGame);
  if (refusal) engine.load(defaultGame);
  notify(refusal ? `That link is damaged (${refusal}), so here is a new game.` : "");
  setMatch(link.match);
  gameId = link.gameId;
  turns.resume("open");
}

watchPlayers({ onName: drawAndLink, onLevel: () => turns.resume("players") });
onPress(element("new"), () => playAgain(currentMatch()));
onPress(element("again"), () => playAgain(currentMatch()));
onPress(element("swap"), () => playAgain(withSidesSwapped(currentMatch())));
onPress(element("hint"), () => turns.askForHint());
onPress(element("save"), () => saveGame(engine, openedRecords.get(gameId)));
onPress(element("reset"), () => {
  resetScore();
  draw();
});
// Quick clicks on Undo each count, as that is how one goes far back.
element("undo").onclick = () => turns.undo();
element("values").onchange = draw;
// Back would otherwise return to where the settings were, with the board out of view.
history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  openLink();
  goToBoard();
});
openLink();
