// The address, old and new, whole and damaged.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  cells,
  choose,
  follow,
  link,
  marks,
  notice,
  open,
  pageTest,
  play,
  status,
  type,
  until,
} from "../browser.js";

pageTest("the address restores the game and its players", "", async (page) => {
  await choose(page, "Gomoku");
  await type(page, "#name-O", "R&d #2");
  await play(page, "h8 i9 h9");
  const before = await marks(page);
  await page.reload();
  await until(page, "R&d #2 (O) to move");
  assert.equal(await marks(page), before);
  assert.equal(await page.inputValue("#k"), "5");
});

for (const hash of [
  "#game=3x3+k3:+a1+a1",
  "#game=4096x4096+k3:",
  "#game=%E0%A4%A",
  "#rubbish",
  "#game=6x7+k4+gravity:+a1",
]) {
  pageTest(`the damaged link ${hash} gives a message and a new game`, hash, async (page) => {
    assert.match(await page.getByRole("alert").textContent(), /damaged/);
    await play(page, "b2");
    assert.equal(await marks(page), "....X....");
  });
}

const markup = "<img src=x onerror=alert(1)>";
pageTest(
  "a name is only ever text",
  `#game=1x1+k1:&name-X=${encodeURIComponent(markup)}`,
  async (page) => {
    await play(page, "a1");
    assert.equal(await status(page), `${markup} wins!`);
    await page.reload();
    await until(page, "wins!");
    assert.equal(await page.locator("img").count(), 0);
  },
);

pageTest("a link pasted over another opens, and Back returns", link("3x3 k3: a1"), async (page) => {
  await follow(page, link("2x2 k2 gravity: b2"));
  await until(page, "after b2");
  assert.equal(await marks(page), "...X");
  await page.goBack();
  await until(page, "after a1");
  assert.equal(await marks(page), "X........");
});

// Each link was written by the page of its release, and is kept with what that page showed for it.
// The samples are never edited. That of 1.1 keeps only the status's headline, so the sentence that
// explains it is free to change.
const headline = (page) => page.textContent("[role=status] strong");

for (const { release, statusOf } of [
  { release: "1.0", statusOf: status },
  { release: "1.1", statusOf: headline },
]) {
  const sample = JSON.parse(readFileSync(new URL(`../links-${release}.json`, import.meta.url)));

  pageTest(`the links of release ${release} open whole`, "", async (page) => {
    for (const { hash, ...shown } of sample) {
      await open(page, hash);
      const fields = ["#name-X", "#level-X", "#name-O", "#level-O"];
      const now = {
        status: await statusOf(page),
        x: (await cells(page, ".X")).join(" "),
        o: (await cells(page, ".O")).join(" "),
        players: await Promise.all(fields.map((field) => page.inputValue(field))),
      };
      assert.deepEqual(now, shown, hash);
      assert.equal(new URL(page.url()).hash, hash);
      assert.equal(await page.textContent("#notice"), "");
    }
  });
}

for (const hash of ["#3x3k3:b2", "#3x3+k3:+b2", "#3x3%20k3:%20b2"]) {
  pageTest(`a game alone, as in ${hash}, is a link too`, hash, async (page) => {
    assert.equal(await marks(page), "....X....");
    assert.equal(await notice(page), "");
  });
}
