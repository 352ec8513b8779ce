// The presets and the fields that choose the next game. The library judges what they come to.
import { element, notify } from "./dom.js";

const numbers = ["rows", "cols", "k"].map(element);
/** Each has the id of its word in the saved format, and they are in that format's order. */
const switches = ["exact", "gravity", "misere", "renju"].map(element);
const presets = [...document.querySelectorAll("button[data-rules]")];

/**
 * An empty board, in the saved format.
 * @param {string} rules
 */
export const emptyGame = (rules) => `${rules}${element("first").value === "O" ? " o first" : ""}:`;

/** @param {import("./engine.js").State} state */
export function showSettings({ rules, rows, cols, k, first }) {
  [rows, cols, k].forEach((number, i) => (numbers[i].value = String(number)));
  for (const flag of switches) flag.checked = rules.split(" ").includes(flag.id);
  element("first").value = first;
  for (const preset of presets) {
    preset.ariaPressed = String(preset.getAttribute("data-rules") === rules);
  }
  const flags = switches.filter((flag) => flag.checked).map((flag) => flag.dataset.title);
  element("rules").textContent = [`${rows}×${cols}`, `${k} in a row`, ...flags].join(", ");
}

/** @returns {string | null} Null, after a message, if a field holds no number that it may. */
function chosenRules() {
  const wrong = numbers.find((field) => !field.validity.valid);
  if (wrong) {
    const label = wrong.labels?.[0].textContent?.trim();
    notify(`“${label}” must be a whole number from ${wrong.min} to ${wrong.max}.`);
    return null;
  }
  const [rows, cols, k] = numbers.map((field) => field.valueAsNumber);
  const flags = switches.filter((flag) => flag.checked).map((flag) => flag.id);
  return [`${rows}x${cols} k${k}`, ...flags].join(" ");
}

/**
 * @param {(rules: string) => boolean} start Starts a game; false if the library refuses it.
 * @param {() => void} goToBoard
 */
export function watchSettings(start, goToBoard) {
  const startChosen = () => {
    const rules = chosenRules();
    return rules !== null && start(rules);
  };
  for (const preset of presets) {
    const rules = preset.getAttribute("data-rules") ?? "";
    preset.addEventListener("click", () => start(rules) && goToBoard());
  }
  for (const control of [...switches, element("first")]) {
    control.onchange = () => startChosen() && goToBoard();
  }

  // Rows and columns are set one after the other, so the page stays until the typing is done.
  let started = false;
  for (const field of numbers) {
    field.onchange = () => (started = startChosen());
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || chosenRules() === null) return;
      event.preventDefault();
      field.blur();
    };
    field.onblur = ({ relatedTarget }) => {
      if (numbers.some((next) => next === relatedTarget)) return;
      if (started && !relatedTarget) goToBoard();
      started = false;
    };
  }
}
