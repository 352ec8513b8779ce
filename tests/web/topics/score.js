// The score belongs to the players.
import assert from "node:assert/strict";
import {
  choose,
  doubleTap,
  follow,
  link,
  marks,
  open,
  pageTest,
  phone,
  play,
  press,
  score,
  select,
  status,
  type,
  until,
} from "../browser.js";

const annAndBob = link("3x3 k3:", "&name-X=Ann&name-O=Bob");
const xWins = "a1 a2 b1 b2 c1";
const oWins = "c3 a1 a2 b1 b3 c1";

pageTest(
  "Swap sides starts the next game, and a point goes with its winner",
  annAndBob,
  async (page) => {
    await play(page, xWins);
    await choose(page, "Swap sides");
    assert.equal(await status(page), "Bob (X) to move");
    assert.equal(await marks(page), ".........");
    assert.equal(await score(page), "X Bob 0 Draws 0 O Ann 1");
    await play(page, oWins);
    assert.equal(await score(page), "X Bob 0 Draws 0 O Ann 2");
  },
);

pageTest(
  "a corrected name keeps its points against an unnamed player",
  link("3x3 k3:", "&name-X=Ann"),
  async (page) => {
    for (const moves of [xWins, oWins, xWins]) {
      await play(page, moves);
      await page.click("#again");
    }
    await page.click("#name-X");
    await press(page, "End a");
    assert.equal(await score(page), "X Anna 2 Draws 0 O Player 2 1");
  },
);

pageTest("no name that is typed moves a point", annAndBob, async (page) => {
  await play(page, xWins);
  await type(page, "#name-X", "Anna Lee");
  assert.equal(await status(page), "Anna Lee wins!");
  await type(page, "#name-O", "Ann");
  await page.reload();
  await until(page, "Anna Lee wins!");
  assert.equal(await score(page), "X Anna Lee 1 Draws 0 O Ann 0");
});

pageTest("a finished game's link scores nothing, however it is opened", annAndBob, async (page) => {
  await play(page, xWins);
  const finished = new URL(page.url()).hash;
  await choose(page, "Swap sides");
  await follow(page, finished);
  await until(page, "Ann wins!");
  assert.equal(await score(page), "X Ann 1 Draws 0 O Bob 0");
  await open(page, finished);
  assert.equal(await score(page), "X Ann 1 Draws 0 O Bob 0");
  await open(page, link(`3x3 k3: ${oWins}`, "&name-X=Ann&name-O=Bob"));
  await select(page, "#level-X", "easy");
  assert.equal(await score(page), "X Ann 1 Draws 0 O Bob 0");
});

pageTest("strangers in a link have a score of their own", annAndBob, async (page) => {
  await play(page, xWins);
  await follow(page, link(`3x3 k3: ${xWins}`, "&name-X=Cy&name-O=Di"));
  await until(page, "Cy wins!");
  assert.equal(await score(page), "X Cy 0 Draws 0 O Di 0");
  await open(page, link("3x3 k3:", "&name-X=Bob&name-O=Ann"));
  assert.equal(await score(page), "X Bob 0 Draws 0 O Ann 1");
});

pageTest(
  "what release 1.1 kept in a tab still loads",
  link(`3x3 k3: ${xWins}`, "&name-X=Bob&name-O=Ann"),
  async (page) => {
    await page.evaluate(() => {
      const ann = { name: "Ann", level: "", seat: 1 };
      const bob = { name: "Bob", level: "", seat: 2 };
      const results = {
        reset: { players: { X: ann, O: bob }, winner: "X", counts: false },
        first: { players: { X: ann, O: bob }, winner: "X", counts: true },
        drawn: { players: { X: ann, O: bob }, winner: null, counts: true },
        other: { players: { X: ann, O: bob }, winner: "O", counts: true },
        shown: { players: { X: bob, O: ann }, winner: "X", counts: true },
      };
      sessionStorage.clear();
      sessionStorage.setItem("ttt-score", JSON.stringify(results));
      localStorage.setItem("ttt-muted", "true");
      history.replaceState({ id: "shown", firstSeat: "O" }, "");
    });
    await page.reload();
    await until(page, "Bob wins!");
    assert.equal(await score(page), "X Bob 2 Draws 1 O Ann 1");
    await page.click("#undo");
    assert.equal(await score(page), "X Bob 1 Draws 1 O Ann 1");
    assert.ok(await page.isChecked("#mute"));
    await page.uncheck("#mute");
  },
);

pageTest("a double click on Swap sides swaps once", annAndBob, async (page) => {
  await page.dblclick("#swap");
  assert.equal(await status(page), "Bob (X) to move");
});

pageTest(
  "a double tap on Swap sides swaps once",
  annAndBob,
  async (page) => {
    await page.evaluate(() =>
      addEventListener("click", () => (window.taps = (window.taps ?? 0) + 1)),
    );
    await doubleTap(page, page.locator("#swap"));
    await page.waitForFunction(() => window.taps === 2);
    assert.equal(await status(page), "Bob (X) to move");
  },
  phone,
);

pageTest("players with no names keep their points, and may give names later", "", async (page) => {
  await play(page, xWins);
  await choose(page, "Swap sides");
  assert.equal(await score(page), "X Player 2 0 Draws 0 O Player 1 1");
  await type(page, "#name-O", "Ann");
  assert.equal(await score(page), "X Player 2 0 Draws 0 O Ann 1");
});

pageTest(
  "the computer keeps its point when it changes sides",
  link("3x3 k3: a1 b1 a2 b2 c3", "&level-O=best"),
  async (page) => {
    await until(page, "Computer wins!");
    await page.click("#again");
    await select(page, "#level-O", "easy");
    await choose(page, "Swap sides");
    assert.equal(await score(page), "X Computer 1 Draws 0 O Player 1 0");
    await choose(page, "Swap sides");
    assert.equal(await score(page), "X Player 1 0 Draws 0 O Computer 1");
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
  await type(page, "#name-X", "Ann");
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
