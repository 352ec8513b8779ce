// The score belongs to the players.
import assert from "node:assert/strict";
import { choose, link, marks, open, pageTest, play, status, until } from "../browser.js";

const annAndBob = link("3x3 k3:", "&name-X=Ann&name-O=Bob");
const xWins = "a1 a2 b1 b2 c1";
const score = async (page) => (await page.textContent("#score")).replace(/\s+/g, " ").trim();

pageTest(
  "Swap sides starts the next game, and a point goes with its winner",
  annAndBob,
  async (page) => {
    await play(page, xWins);
    await choose(page, "Swap sides");
    assert.equal(await status(page), "Bob (X) to move");
    assert.equal(await marks(page), ".........");
    assert.equal(await score(page), "X Bob 0 Draws 0 O Ann 1");
    await play(page, "c3 a1 a2 b1 b3 c1");
    assert.equal(await score(page), "X Bob 0 Draws 0 O Ann 2");
  },
);

pageTest("a point follows a name that is typed on the other side", annAndBob, async (page) => {
  await play(page, xWins);
  await page.fill("#name-X", "Bob");
  await page.fill("#name-O", "ann ");
  assert.equal(await status(page), "ann wins!");
  await page.click("#again");
  assert.equal(await score(page), "X Bob 0 Draws 0 O ann 1");
  await page.fill("#name-O", "Cy");
  assert.equal(await score(page), "X Bob 0 Draws 0 O Cy 0");
});

pageTest("players with no names keep their points, and may give names later", "", async (page) => {
  await play(page, xWins);
  await choose(page, "Swap sides");
  assert.equal(await score(page), "X Player 2 0 Draws 0 O Player 1 1");
  await page.fill("#name-O", "Ann");
  assert.equal(await score(page), "X Player 2 0 Draws 0 O Ann 1");
});

pageTest(
  "the computer keeps its point when it changes sides",
  link("3x3 k3: a1 b1 a2 b2 c3", "&level-O=best"),
  async (page) => {
    await until(page, "Computer wins!");
    await page.click("#again");
    await page.selectOption("#level-O", "");
    await page.selectOption("#level-X", "easy");
    assert.equal(await score(page), "X Computer 1 Draws 0 O Player 2 0");
    await choose(page, "Swap sides");
    assert.equal(await score(page), "X Player 2 0 Draws 0 O Computer 1");
    assert.equal(await page.inputValue("#level-O"), "easy");
  },
);

pageTest(
  "Back, Forward and a reload keep the score, and count no game twice",
  annAndBob,
  async (page) => {
    await play(page, xWins);
    await page.click("#again");
    await play(page, xWins);
    await choose(page, "Swap sides");
    await page.goBack();
    await page.goBack();
    await until(page, "Ann wins!");
    assert.equal(await score(page), "X Ann 2 Draws 0 O Bob 0");
    await page.goForward();
    await page.reload();
    await until(page, "Ann wins!");
    assert.equal(await score(page), "X Ann 2 Draws 0 O Bob 0");
    await page.goForward();
    await until(page, "Bob (X) to move");
    assert.equal(await score(page), "X Bob 0 Draws 0 O Ann 2");
  },
);

pageTest("Back to a game from before the names were given keeps the score", "", async (page) => {
  await play(page, "b2");
  await page.click("#new");
  await page.fill("#name-X", "Ann");
  await play(page, xWins);
  await page.goBack();
  await until(page, "O to move");
  assert.equal(await score(page), "X Player 1 1 Draws 0 O Player 2 0");
});

pageTest("a score that is reset stays so after Back", annAndBob, async (page) => {
  await play(page, xWins);
  await page.click("#again");
  await choose(page, "Reset score");
  await page.goBack();
  await until(page, "Ann wins!");
  assert.equal(await score(page), "X Ann 0 Draws 0 O Bob 0");
});

pageTest("the score is kept where storage is blocked", "", async (page) => {
  await page.addInitScript(() => {
    for (const store of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, store, {
        get() {
          throw new Error("blocked");
        },
      });
    }
  });
  await open(page, annAndBob);
  await play(page, xWins);
  await page.click("#again");
  assert.equal(await score(page), "X Ann 1 Draws 0 O Bob 0");
});
