// Joins the page together: the controls, the address, the score and the turns.
import { BoardView } from "./board.js";
import { Computer } from "./computer.js";
import { Engine, levels } from "./engine.js";
import { Sound } from "./sound.js";

/** @typedef {import("./engine.js").Mark} Mark */

/** @type {Mark[]} */
const marks = ["X", "O"];

/** @param {string} id */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} text */
const notify = (text) => (element("notice").textContent = text);

/**
 * Empty for a person.
 * @param {Mark} mark
 */
const levelOf = (mark) => element(`level-${mark}`).value;

/** @param {Mark} mark */
const nameOf = (mark) =>
  element(`name-${mark}`).value.trim() || (levelOf(mark) ? "Computer" : mark);

/** @param {Mark} mark */
const titleOf = (mark) => (nameOf(mark) === mark ? mark : `${nameOf(mark)} (${mark})`);

const module = await fetch(new URL("ttt.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then(WebAssembly.compile)
  .catch((error) => {
    notify("The game could not be loaded. It needs a browser with WebAssembly SIMD.");
    throw error;
  });
const engine = await Engine.start(module);
const computer = new Computer(module, () => notify("The computer could not think. Try a reload."));
const sound = new Sound(element("mute"));
const board = new BoardView(
  element("board"),
  (cell) => engine.name(cell),
  (cell) => levelOf(state.toMove) || play(cell),
);

/** The games before this one. This one counts only while it is over, so undo takes it back too. */
const score = { X: 0, O: 0, draw: 0 };
let state = engine.state();

/** @param {number | null} hint */
function statusText(hint) {
  if (state.over) return state.winner ? `${nameOf(state.winner)} wins!` : "It’s a draw.";
  if (hint !== null) return `Hint: try ${engine.name(hint)}`;
  if (levelOf(state.toMove)) return `${titleOf(state.toMove)} is thinking…`;
  const after = state.last === null ? "" : `, after ${engine.name(state.last)}`;
  return `${titleOf(state.toMove)} to move${after}`;
}

/** @param {number | null} hint */
function draw(hint = null) {
  board.draw(state, hint);
  const waiting = state.over || levelOf(state.toMove) !== "";
  element("board").ariaReadOnly = String(waiting);
  element("status").textContent = statusText(hint);
  element("status").className = state.over ? (state.winner ?? "") : state.toMove;
  element("banner").className = state.over ? "over" : "";
  element("again").hidden = !state.over;
  element("hint").disabled = waiting;
  element("undo").disabled = undoCount() === 0;
  element("rules").textContent =
    `${state.rows}×${state.cols}, ${state.exact ? "exactly " : ""}${state.k} in a row`;
  const result = state.over ? (state.winner ?? "draw") : null;
  for (const [key, games] of Object.entries(score)) {
    element(`score-${key}`).textContent = String(games + (key === result ? 1 : 0));
  }
  for (const mark of marks) {
    element(`title-${mark}`).textContent = nameOf(mark);
    element(`card-${mark}`).classList.toggle("to-move", !state.over && state.toMove === mark);
  }
}

/** The game and its players, as the end of an address. */
function link() {
  const fields = new URLSearchParams({ game: state.saved });
  for (const id of ["name-X", "name-O", "level-X", "level-O"]) {
    if (element(id).value) fields.set(id, element(id).value);
  }
  return `#${fields.toString().replace("%3A", ":")}`;
}

/** Shows the engine's game, and lets the computer move if it is its turn. */
function update() {
  computer.cancel();
  state = engine.state();
  draw();
  if (!state.over && levelOf(state.toMove))
    computer.think(state.saved, levelOf(state.toMove), play);
  history.replaceState(null, "", link());
}

function showRules() {
  element("size").value = String(state.rows);
  element("k").value = String(state.k);
  element("exact").checked = state.exact;
}

/** @param {number} cell */
function play(cell) {
  if (!engine.play(cell)) return;
  const pitch = state.toMove === "X" ? 520 : 390;
  notify("");
  update();
  sound.tone(pitch);
}

/** How many moves lead back to a person's last turn; 0 if there was none. */
function undoCount() {
  if (marks.every(levelOf)) return 0;
  const count = levelOf(state.toMove === "X" ? "O" : "X") ? 2 : 1;
  return count <= state.moves ? count : 0;
}

/** @param {string} rules */
function newGame(rules) {
  if (notify(engine.load(`${rules}:`))) return;
  if (state.over) score[state.winner ?? "draw"]++;
  if (state.moves > 0) history.pushState(null, "", link()); // Back returns to the old game.
  update();
  showRules();
}

function openLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  for (const mark of marks) {
    const level = fields.get(`level-${mark}`) ?? "";
    element(`level-${mark}`).value = levels.includes(level) ? level : "";
    element(`name-${mark}`).value = (fields.get(`name-${mark}`) ?? "").slice(0, 40);
  }
  const fault = engine.load(fields.get("game") ?? (location.hash.slice(1) || "3x3 k3:"));
  if (fault) engine.load("3x3 k3:");
  notify(fault && `That link is damaged (${fault}), so here is a new game.`);
  Object.assign(score, { X: 0, O: 0, draw: 0 });
  update();
  showRules();
}

for (const mark of marks) {
  const options = levels.map((level) => new Option(`Computer, ${level}`, level));
  element(`level-${mark}`).append(new Option("A person", ""), ...options);
  element(`level-${mark}`).onchange = update;
  element(`name-${mark}`).oninput = update;
}
for (const id of ["size", "k", "exact"]) {
  element(id).onchange = () => {
    const [size, k] = [element("size"), element("k")];
    if (!size.validity.valid) notify("The size must be a whole number from 1 to 99.");
    else if (!k.validity.valid) notify("k must be a whole number from 1 to 4096.");
    else
      newGame(
        `${+size.value}x${+size.value} k${+k.value}${element("exact").checked ? " exact" : ""}`,
      );
  };
}
for (const preset of document.querySelectorAll("[data-rules]")) {
  preset.addEventListener("click", () => newGame(preset.getAttribute("data-rules") ?? ""));
}
element("new").onclick = () => newGame(state.rules);
element("again").onclick = () => {
  newGame(state.rules);
  board.focus();
};
element("undo").onclick = () => {
  for (let count = undoCount(); count > 0; count--) engine.undo();
  update();
};
element("hint").onclick = () => computer.think(state.saved, "best", draw);
addEventListener("hashchange", openLink);
openLink();
