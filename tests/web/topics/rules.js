// Play under gravity, misère, renju and caro.
import assert from "node:assert/strict";
import {
  cell,
  cells,
  choose,
  isWhole,
  link,
  notice,
  pageTest,
  phone,
  play,
  press,
  saved,
  select,
  status,
  until,
} from "../browser.js";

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
    assert.equal(
      await cell(page, "h8").getAttribute("aria-label"),
      "h8, empty, foul: double three",
    );
    await play(page, "h8");
    assert.match(await status(page), /^O wins! X played a foul at h8: a double three\./);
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
  "the computer loses by a line under misère, when it has no other move",
  link("1x3 k2 misere: a1 c1", "&level-X=best"),
  async (page) => {
    await until(page, "O wins!");
    assert.equal(await saved(page), "1x3 k2 misere: a1 c1 b1");
  },
);

pageTest(
  "the computer starts when it is O and O starts",
  link("3x3 k3:", "&level-O=easy"),
  async (page) => {
    await select(page, "#first", "O");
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

for (const [kind, moves, sentence] of [
  ["a double three", "f8 a1 g8 c1 h6 e1 h7 g1", "X may not make two open rows of three at once."],
  ["a double four", "e8 a1 g8 c1 i8 e1 k8 g1", "X may not make two threats of five at once."],
  ["an overline", "e8 a1 f8 c1 g8 e1 i8 g1 j8 i1", "X may not make six or more in a row."],
]) {
  pageTest(
    `${kind} is named and explained, before and after it is played`,
    link(`15x15 k5 renju: ${moves}`),
    async (page) => {
      assert.match(await status(page), /A barred cell is a foul, and loses for X/);
      await cell(page, "h8").tap();
      assert.equal(
        await page.textContent("#status small"),
        ` h8 is ${kind}. ${sentence} Tap again, and lose.`,
      );
      assert.ok(await isWhole(page.locator("#status small")));
      await cell(page, "h8").tap();
      assert.equal(await status(page), `O wins! X played a foul at h8: ${kind}. ${sentence}`);
      assert.ok(await isWhole(page.locator("#status small")));
    },
    phone,
  );
}

pageTest(
  "on large cells a tap plays at once, but the first on a foul only explains it",
  link("7x7 k5 renju: b4 a1 c4 c1 d2 e1 d3"),
  async (page) => {
    await cell(page, "g1").tap();
    assert.match(await status(page), /X to move, after g1/);
    await cell(page, "d4").tap();
    assert.match(await status(page), /d4 is a double three.*Tap again, and lose/);
    await cell(page, "d4").tap();
    assert.match(await status(page), /O wins! X played a foul at d4/);
  },
  phone,
);

pageTest(
  "the mouse on a barred cell gets the foul's name",
  link("15x15 k5 renju: f8 a1 g8 c1 h6 e1 h7 g1"),
  async (page) => {
    await cell(page, "h8").hover();
    assert.match(await status(page), /h8 is a double three/);
  },
);

pageTest("under caro a five that is blocked at both ends does not win", "", async (page) => {
  await choose(page, "Caro");
  await play(page, "d8 c8 e8 i8 f8 a1 g8 c1 h8");
  assert.equal(await status(page), "O to move, after h8");
  await play(page, "b1 d9 d1 d10 e1");
  assert.equal(await status(page), "O wins!");
});

pageTest(
  "a full column says so, to a click and to a key",
  link("2x3 k3 gravity: b2"),
  async (page) => {
    await cell(page, "b1").dblclick();
    assert.equal(await notice(page), "");
    await play(page, "b2");
    assert.equal(await notice(page), "Column b is full.");
    await press(page, "ArrowUp");
    assert.equal(await notice(page), "");
    await press(page, "Enter");
    assert.equal(await notice(page), "Column b is full.");
    assert.equal(await saved(page), "2x3 k3 gravity: b2 b1");
  },
);
