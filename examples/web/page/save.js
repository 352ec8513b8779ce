// Save: downloads the game as SGF, or in the library's saved format if SGF cannot hold it.
import { make } from "./dom.js";
import { nameOf, players } from "./match.js";
import { notify } from "./notice.js";

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
function download(name, type, text) {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  make("a", { href, download: name }).click();
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {import("./engine.js").GameRecord} [opened] What the game was opened from. While the moves
 *   are still the same, its result is kept, such as a resignation.
 */
export function saveGame(engine, opened) {
  const { saved } = engine.state();
  const names = { X: nameOf(players().X), O: nameOf(players().O) };
  const sgf = engine.toSgf(names, opened?.saved === saved ? opened.result : null);
  if (sgf) return download("game.sgf", "application/x-go-sgf", sgf);
  download("game.txt", "text/plain", `${saved}\n`);
  notify(
    "SGF ends at a side of 52, so this is in ttt’s saved format, with no names. Open reads it.",
  );
}
