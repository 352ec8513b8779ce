// Turns, the computer, hints and sound.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import {
  holdWorkers,
  link,
  marks,
  pageTest,
  play,
  root,
  select,
  status,
  type,
  until,
} from "../browser.js";

test("the whole page is under 450 KB", () => {
  const folder = `${root}build/web/`;
  assert.ok(
    readdirSync(folder).reduce((sum, file) => sum + statSync(folder + file).size, 0) < 450_000,
  );
});

pageTest("a win is named, shown and scored, and one click starts again", "", async (page) => {
  await type(page, "#name-X", "Blue");
  await play(page, "a1 a1 a2 b1 b2 c1 c2");
  assert.equal(await marks(page), "XXXOO....");
  assert.equal(await status(page), "Blue wins!");
  assert.equal(await page.locator(".line").count(), 3);
  await page.click("#undo");
  assert.equal(await page.textContent("#score-X"), "0");
  await play(page, "c1");
  await page.click("#again");
  assert.equal(await marks(page), ".........");
  assert.equal(await page.textContent("#score-X"), "1");
  await page.goBack();
  await until(page, "Blue wins!");
});

pageTest("a full board with no line is a draw", "", async (page) => {
  await play(page, "b2 a1 b1 b3 a2 c2 c1 a3 c3");
  assert.equal(await status(page), "It’s a draw.");
  assert.equal(await page.textContent("#score-draw"), "1");
});

pageTest("the computer punishes a mistake, and undo takes back both moves", "", async (page) => {
  await select(page, "#level-O", "best");
  await play(page, "a1");
  await until(page, "X to move");
  assert.equal(await marks(page), "X...O....");
  await page.click("#undo");
  assert.equal(await marks(page), ".........");
  for (const move of ["a1", "b1", "a2"]) {
    await until(page, "X to move");
    await play(page, move);
  }
  await until(page, "Computer wins!");
});

pageTest(
  "a hint shows the winning move, and plays nothing",
  "#game=3x3+k3:+a1+a2+b2+b1",
  async (page) => {
    await page.click("#hint");
    await until(page, "try c3");
    assert.equal(await marks(page), "XO.OX....");
  },
);

pageTest("each move sounds a tone, unless muted, which is remembered", "", async (page) => {
  await page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await play(page, "a1 b1");
  await page.click("#mute");
  await play(page, "c1");
  assert.equal(await page.evaluate(() => window.tones), 2);
  await page.reload();
  await until(page, "O to move");
  assert.ok(await page.isChecked("#mute"));
  await page.uncheck("#mute");
});

pageTest(
  "undo and a new game cancel the computer's thinking",
  link("15x15 k5:", "&level-O=best"),
  async (page) => {
    const workers = await holdWorkers(page);
    for (const button of ["#undo", "#new"]) {
      await play(page, "h8 a1");
      assert.equal(await status(page), "Computer (O) is thinking…");
      assert.equal(await workers.count(), 1);
      await page.click(button);
      assert.equal(await workers.count(), 0);
      assert.equal(await marks(page), ".".repeat(225));
    }
  },
);

pageTest("a hint says that it is being worked out, and a move cancels it", "", async (page) => {
  const workers = await holdWorkers(page);
  await page.click("#hint");
  assert.equal(await status(page), "Working out a hint…");
  assert.equal(await page.getAttribute("#hint", "aria-busy"), "true");
  await play(page, "a1");
  assert.equal(await workers.count(), 0);
  assert.equal(await status(page), "O to move, after a1");
  await page.click("#hint");
  await workers.release();
  await until(page, "try b2");
  assert.equal(await page.getAttribute("#hint", "aria-busy"), "false");
});
