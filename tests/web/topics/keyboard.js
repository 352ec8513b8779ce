// The keyboard always has a place.
import assert from "node:assert/strict";
import { link, marks, pageTest, play, press, status, type, until } from "../browser.js";

pageTest("the keyboard plays", "", async (page) => {
  await press(page, "Tab Enter ArrowUp ArrowUp ArrowLeft Enter");
  assert.equal(await marks(page), "O...X....");
});

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

pageTest("the arrow keys play on a fresh page, and leave a field its own", "", async (page) => {
  await press(page, "ArrowUp Enter");
  assert.equal(await marks(page), ".X.......");
  await type(page, "#name-O", "Bb");
  await press(page, "ArrowLeft o Enter");
  assert.equal(await status(page), "Bob (O) to move, after b1");
});

pageTest("the focus goes to the board when Undo is disabled", "", async (page) => {
  await play(page, "c3");
  await page.press("#undo", "Enter");
  assert.ok(await page.isDisabled("#undo"));
  assert.equal(await focused(page), "c3, empty");
});

pageTest(
  "Enter plays a hint, and then starts the next game",
  link("3x3 k3: a1 a2 b2 b1"),
  async (page) => {
    await page.press("#hint", "Enter");
    await until(page, "try c3");
    await press(page, "Enter");
    assert.equal(await status(page), "X wins!");
    assert.equal(await focused(page), "Play again");
    await press(page, "Enter");
    assert.equal(await marks(page), ".........");
    assert.equal(await focused(page), "b2, empty");
  },
);

pageTest(
  "Enter starts the next game after a look round the old one",
  link("3x3 k3: a1 b1 a2 b2 c3", "&level-O=best"),
  async (page) => {
    await until(page, "Computer wins!");
    assert.equal(await focused(page), "Play again");
    await press(page, "ArrowUp");
    assert.equal(await focused(page), "c2, empty");
    await press(page, "Enter");
    assert.equal(await marks(page), ".........");
  },
);

for (const key of ["Enter", "Space"]) {
  pageTest(
    `a held ${key} does not run past the result`,
    link("3x3 k3: a1 a2 c3 b1"),
    async (page) => {
      await press(page, "ArrowDown");
      for (let times = 0; times < 3; times++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      assert.equal(await status(page), "X wins!");
      await press(page, key);
      assert.equal(await marks(page), ".........");
    },
  );
}
