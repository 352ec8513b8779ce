// The board as an ARIA grid: its cells, its cursor, and the part of it that is in view.
import { make } from "./dom.js";

/** @typedef {import("./engine.js").State} State */
/** @typedef {import("./values.js").Label} Label */

/**
 * What a cell shows. A plain, empty cell has none of these.
 * @typedef {object} Look
 * @property {string} [mark]
 * @property {keyof typeof rolesSpoken} [role]
 * @property {string} [foul] Its kind.
 * @property {Label} [label]
 */

/** The narrowest cell, in pixels, that has room for a value in words. */
const roomForWords = 44;

/** What a screen reader says for each part that a cell can play. */
const rolesSpoken = { line: "line", last: "last move", hint: "hint" };

/**
 * The looks of the cells that are not plain.
 * @param {State} state
 * @param {number | null} hint
 * @param {Label[]} labels
 */
function looksOf({ cells, last, line, foul, fouls }, hint, labels) {
  /** @type {Map<number, Look>} */
  const looks = new Map();
  /** @type {(cell: number, part: Look) => unknown} */
  const add = (cell, part) => looks.set(cell, { ...looks.get(cell), ...part });
  for (const found of cells.matchAll(/[XO]/g)) add(found.index, { mark: found[0] });
  if (last !== null) add(last, { role: "last" });
  if (hint !== null) add(hint, { role: "hint" });
  for (const cell of line) add(cell, { role: "line" });
  for (const { cell, kind } of foul ? [foul] : fouls) add(cell, { foul: kind });
  for (const label of labels) add(label.cell, { label });
  return looks;
}

export class BoardView {
  /** The cell that the keys act on, and that Tab reaches. */
  cursor = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Map<number, Look>} The cells that were last drawn as other than plain. */
  #drawn = new Map();
  /** @type {HTMLElement | undefined} */
  #ghost;
  #cols = 0;
  #frame;
  #nameOf;

  /**
   * @param {HTMLElement} grid Its parent is the frame that scrolls.
   * @param {(cell: number) => string} nameOf
   * @param {() => void} onResize
   */
  constructor(grid, nameOf, onResize) {
    this.grid = grid;
    this.#frame = /** @type {HTMLElement} */ (grid.parentElement);
    this.#nameOf = nameOf;
    new ResizeObserver(() => {
      this.#fitWords();
      onResize();
    }).observe(grid);
  }

  /** In pixels. */
  get cellWidth() {
    return this.#cells[0]?.offsetWidth ?? 0;
  }

  get fitsWords() {
    return this.cellWidth >= roomForWords;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number | null}
   */
  cellOf(target) {
    const cell = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
    return cell < 0 ? null : cell;
  }

  /** @param {number} cell */
  columnName(cell) {
    return this.#nameOf(cell).replace(/\d+$/, "");
  }

  /**
   * Makes room for a game, with the last move in view, or else the place where play starts.
   * @param {State} state
   */
  open({ rules: { rows, cols, gravity }, last }) {
    const hadFocus = this.grid.contains(document.activeElement);
    if (cols !== this.#cols || rows * cols !== this.#cells.length) this.#build(rows, cols);
    const startRow = gravity ? rows - 1 : Math.floor(rows / 2);
    this.moveCursor(last ?? startRow * cols + Math.floor(cols / 2));
    this.#centre(this.cursor);
    if (hadFocus) this.focus();
  }

  /**
   * Touches only the cells that have changed, and never scrolls.
   * @param {State} state
   * @param {number | null} hint
   * @param {Label[]} labels
   */
  draw(state, hint, labels) {
    const looks = looksOf(state, hint, labels);
    for (const cell of this.#drawn.keys()) {
      if (!looks.has(cell)) this.#drawCell(cell, {});
    }
    for (const [cell, look] of looks) {
      const isSame = JSON.stringify(look) === JSON.stringify(this.#drawn.get(cell));
      if (!isSame) this.#drawCell(cell, look);
    }
    this.#drawn = looks;
  }

  /**
   * Shows faintly where a mark is about to go.
   * @param {import("./input.js").Choice | null} choice
   * @param {import("./engine.js").Mark} mark
   */
  drawGhost(choice, mark) {
    this.#ghost?.removeAttribute("data-ghost");
    if (!choice) return;
    this.#ghost = this.#cells[choice.move];
    this.#ghost.dataset.ghost = choice.how;
    this.#ghost.dataset.ghostMark = mark;
  }

  focus() {
    this.#cells[this.cursor].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.#cells[this.cursor]?.setAttribute("tabindex", "-1");
    this.#cells[cell].tabIndex = 0;
    this.cursor = cell;
  }

  /**
   * Moves the cursor as far as the edge allows, and follows it.
   * @param {number} down
   * @param {number} across
   */
  step(down, across) {
    const rows = this.#cells.length / this.#cols;
    const row = Math.max(0, Math.min(rows - 1, Math.floor(this.cursor / this.#cols) + down));
    const col = Math.max(0, Math.min(this.#cols - 1, (this.cursor % this.#cols) + across));
    this.moveCursor(row * this.#cols + col);
    this.focus();
    this.#cells[this.cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Scrolls the frame only if the cell's middle is out of it, or under the labels.
   * @param {number} cell
   */
  reveal(cell) {
    const { x, y } = this.#placeOf(cell);
    const { clientWidth, clientHeight } = this.#frame;
    if (!this.#shows(x, clientWidth) || !this.#shows(y, clientHeight)) this.#centre(cell);
  }

  /**
   * Brings the cell where a mark lands into view, with the cursor. The columns stay where they are.
   * @param {number} cell
   */
  followDrop(cell) {
    const { y } = this.#placeOf(cell);
    if (this.#shows(y, this.#frame.clientHeight)) return;
    this.#frame.scrollBy(0, y - this.#frame.clientHeight / 2);
    this.moveCursor(cell);
    this.focus();
  }

  /**
   * Whether a point is past the labels and within the frame, in one direction.
   * @param {number} offset From the frame's corner.
   * @param {number} length The frame's.
   */
  #shows(offset, length) {
    const labels = this.grid.firstElementChild?.clientHeight ?? 0;
    return offset >= labels && offset <= length;
  }

  /** @param {number} cell */
  #centre(cell) {
    const { x, y } = this.#placeOf(cell);
    this.#frame.scrollBy(x - this.#frame.clientWidth / 2, y - this.#frame.clientHeight / 2);
  }

  /**
   * Where the middle of a cell is, measured from the frame's corner.
   * @param {number} cell
   */
  #placeOf(cell) {
    const corner = this.#frame.getBoundingClientRect();
    const { x, y, width, height } = this.#cells[cell].getBoundingClientRect();
    return { x: x + width / 2 - corner.x, y: y + height / 2 - corner.y };
  }

  /**
   * @param {number} cell
   * @param {Look} look
   */
  #drawCell(cell, { mark = "", role, foul, label }) {
    const element = this.#cells[cell];
    element.className = [mark, role, foul && "foul"].filter(Boolean).join(" ");
    element.textContent = mark;
    const spoken = [this.#nameOf(cell), mark || "empty", role && rolesSpoken[role]];
    if (foul) spoken.push(`foul: ${foul}`);
    if (label) {
      const { kind, head, tail, short } = label;
      element.append(
        make("small", { class: kind, "data-short": short }, make("b", {}, head), tail),
      );
      spoken.push(head + tail);
    }
    element.ariaLabel = spoken.filter(Boolean).join(", ");
  }

  #fitWords() {
    this.grid.classList.toggle("small", !this.fitsWords);
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    this.#frame.style.setProperty("--rows", String(rows));
    this.#frame.style.setProperty("--cols", String(cols));
    const letters = Array.from({ length: cols }, (_, col) =>
      make("span", {}, this.columnName(col)),
    );
    this.#cells = Array.from({ length: rows * cols }, (_, cell) =>
      make("div", {
        role: "gridcell",
        tabindex: "-1",
        "aria-label": `${this.#nameOf(cell)}, empty`,
      }),
    );
    this.grid.replaceChildren(make("div", { class: "letters", "aria-hidden": "true" }, ...letters));
    for (let row = 0; row < rows; row++) {
      const number = make("span", { "aria-hidden": "true" }, String(row + 1));
      const cells = this.#cells.slice(row * cols, (row + 1) * cols);
      this.grid.append(make("div", { role: "row" }, number, ...cells));
    }
    this.#drawn.clear();
    this.#cols = cols;
    this.#fitWords();
  }
}
