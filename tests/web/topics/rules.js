// The presets and the switches, gravity, misère and renju.
import assert from "node:assert/strict";
import {
  cell,
  cells,
  choose,
  enter,
  link,
  pageTest,
  play,
  press,
  saved,
  status,
  until,
} from "../browser.js";

const inUse = (page) => page.getByRole("button", { pressed: true }).allTextContents();

pageTest("the presets show which is in use", "", async (page) => {
  assert.deepEqual(await inUse(page), ["Tic-tac-toe"]);
  const presets = {
    "Connect Four": "6x7 k4 gravity:",
    Renju: "15x15 k5 renju:",
    Gomoku: "15x15 k5:",
  };
  for (const [preset, game] of Object.entries(presets)) {
    await choose(page, preset);
    assert.equal(await saved(page), game);
    assert.deepEqual(await inUse(page), [preset]);
  }
  await page.check("#exact");
  assert.deepEqual(await inUse(page), []);
});

pageTest("rows, columns, the switches and who starts make a game, and last", "", async (page) => {
  await enter(page, "#rows", "4");
  await enter(page, "#cols", "05");
  for (const flag of ["#misere", "#gravity", "#exact"]) await page.check(flag);
  await page.selectOption("#first", "O");
  await play(page, "b1");
  await page.reload();
  await until(page, "X to move, after b4");
  assert.equal(await page.textContent("#rules"), "4×5, 3 in a row, exact, gravity, misère");
  await page.click("#new");
  assert.equal(await saved(page), "4x5 k3 exact gravity misere o first:");
  assert.equal(await status(page), "O to move");
});

pageTest(
  "rules that the library refuses get its reason, and the game stays",
  link("15x15 k5 renju: h8"),
  async (page) => {
    await page.click("#misere");
    assert.match(await page.textContent("#notice"), /cannot be played: .*renju/);
    assert.equal(await page.isChecked("#misere"), false);
    await play(page, "h9");
    assert.equal(await saved(page), "15x15 k5 renju: h8 h9");
  },
);

pageTest(
  "under gravity a click anywhere in a column drops one mark",
  link("3x4 k4 gravity:"),
  async (page) => {
    await cell(page, "b1").hover();
    assert.deepEqual(await cells(page, "[data-ghost]"), ["b3"]);
    await play(page, "b1 b3 b2 b1");
    assert.equal(await saved(page), "3x4 k4 gravity: b3 b2 b1");
    await cell(page, "c1").dblclick();
    await press(page, "ArrowRight Enter");
    assert.equal(await saved(page), "3x4 k4 gravity: b3 b2 b1 c3 d3");
  },
);

pageTest(
  "under misère the line is named as the reason for the loss",
  link("3x3 k3 misere:"),
  async (page) => {
    await play(page, "a1 a2 b1 b2 c1");
    assert.equal(await status(page), "O wins! X completed a line, which loses.");
    assert.deepEqual(await cells(page, ".line"), ["a1", "b1", "c1"]);
    assert.equal(await page.textContent("#score-O"), "1");
  },
);

pageTest(
  "under renju a foul is shown before it is played, and loses",
  link("15x15 k5 renju: f8 a1 g8 c1 h6 e1 h7"),
  async (page) => {
    assert.deepEqual(await cells(page, ".foul"), []);
    await play(page, "o15");
    assert.deepEqual(await cells(page, ".foul"), ["h8"]);
    assert.equal(await cell(page, "h8").getAttribute("aria-label"), "h8, empty, foul");
    await play(page, "h8");
    assert.equal(await status(page), "O wins! X played a foul at h8.");
  },
);

pageTest(
  "a hint under gravity is a cell where a mark can land",
  link("6x7 k4 gravity: d6"),
  async (page) => {
    await page.click("#hint");
    await until(page, "try");
    assert.match(await status(page), /try ([abcefg]6|d5)$/);
    await press(page, "Enter");
    await until(page, "X to move");
  },
);

pageTest(
  "the computer keeps clear of a line under misère",
  link("1x5 k2 misere: a1 e1", "&level-X=best"),
  async (page) => {
    await until(page, "O to move");
    assert.match(await saved(page), /e1 [cd]1$/);
  },
);

pageTest(
  "the computer starts when it is O and O starts",
  link("3x3 k3:", "&level-O=easy"),
  async (page) => {
    await page.selectOption("#first", "O");
    await until(page, "X to move, after");
    assert.equal((await cells(page, ".O")).length, 1);
    assert.ok(await page.isDisabled("#undo"));
  },
);

pageTest(
  "the computer plays under gravity",
  link("6x7 k4 gravity: a6 b6 a5 b5", "&level-O=best"),
  async (page) => {
    await play(page, "a1");
    await until(page, "X to move, after a3");
  },
);
