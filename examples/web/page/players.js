// The fields for each player's name and level. They show the match in hand, and edit it.
import { element } from "./dom.js";
import { levels, marks } from "./engine.js";
import { editPlayer, longestName, nameOf, players, tidyName } from "./match.js";

export function drawPlayers() {
  for (const mark of marks) {
    const { name, level, seat } = players()[mark];
    const field = element(`name-${mark}`);
    // A space that has just been typed is not yet part of the name.
    if (field.value.trim() !== name) field.value = name;
    field.placeholder = nameOf({ name: "", level }, `Player ${seat}`);
    if (element(`level-${mark}`).value !== level) element(`level-${mark}`).value = level;
  }
}

/** @param {{onName: () => void, onLevel: () => void}} handlers */
export function watchPlayers({ onName, onLevel }) {
  for (const mark of marks) {
    const name = element(`name-${mark}`);
    name.maxLength = longestName;
    name.oninput = () => {
      editPlayer(mark, { name: tidyName(name.value) });
      onName();
    };

    const level = element(`level-${mark}`);
    const options = levels.map((each) => new Option(`Computer, ${each}`, each));
    level.append(new Option("A person", ""), ...options);
    level.oninput = () => {
      editPlayer(mark, { level: level.value });
      onLevel();
    };
  }
}
