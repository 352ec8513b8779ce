// The presets and the controls of the rules: what they show is what is in force.
import assert from "node:assert/strict";
import {
  cell,
  choose,
  enter,
  inView,
  link,
  middleOf,
  notice,
  open,
  pageTest,
  phone,
  play,
  press,
  saved,
  select,
  status,
  type,
  until,
} from "../browser.js";

const inUse = (page) => page.getByRole("button", { pressed: true }).allTextContents();

pageTest("the presets show which is in use", "", async (page) => {
  assert.deepEqual(await inUse(page), ["Tic-tac-toe"]);
  const presets = {
    "Connect Four": "6x7 k4 gravity:",
    Renju: "15x15 k5 renju:",
    Caro: "15x15 k5 exact caro:",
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
  await select(page, "#first", "O");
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
    assert.equal(
      await notice(page),
      "That game cannot be played: “Fouls” needs “In a row” to be 5, and combines with no other rule.",
    );
    assert.equal(await page.isChecked("#misere"), false);
    await play(page, "h9");
    assert.equal(await saved(page), "15x15 k5 renju: h8 h9");
  },
);

pageTest(
  "a number that is typed before the first move is in force for it",
  link("5x5 k3:"),
  async (page) => {
    await type(page, "#k", "4");
    await play(page, "a1 a2 b1 b2 c1");
    await page.click("#undo");
    assert.equal(await saved(page), "5x5 k4: a1 a2 b1 b2");
    await press(page, "ArrowUp");
    assert.equal(await page.inputValue("#k"), "4");
  },
);

pageTest(
  "a number left in its field does not end a game that goes on",
  link("5x5 k3: a1 a2"),
  async (page) => {
    await type(page, "#k", "4");
    await play(page, "b1");
    assert.equal(await page.inputValue("#k"), "3");
    assert.match(await notice(page), /“In a row” is still 3/);
    await press(page, "ArrowDown Enter");
    assert.equal(await saved(page), "5x5 k3: a1 a2 b1 b2");
    await type(page, "#rows", "9");
    await page.click("#undo");
    assert.equal(await saved(page), "5x5 k3: a1 a2 b1");
    assert.equal(await page.inputValue("#rows"), "5");
  },
);

pageTest(
  "nor does a press that just misses the board, or finds Undo disabled",
  link("5x5 k3 o first: a1", "&level-O=easy"),
  async (page) => {
    assert.ok(await page.isDisabled("#undo"));
    for (const part of ["#status", "#undo"]) {
      await type(page, "#k", "4");
      await page.mouse.click(...(await middleOf(page.locator(part))));
      assert.equal(await saved(page), "5x5 k3 o first: a1");
      assert.equal(await page.inputValue("#k"), "3");
    }
    await type(page, "#k", "4");
    await choose(page, "Swap sides");
    assert.match(await saved(page), /^5x5 k4 o first:$/);
  },
);

pageTest(
  "on a phone too, a tap on the board keeps the game",
  link("5x5 k3: a1 a2"),
  async (page) => {
    await type(page, "#k", "4");
    await cell(page, "e5").tap();
    assert.equal(await saved(page), "5x5 k3: a1 a2 e5");
    assert.equal(await page.inputValue("#k"), "3");
  },
  phone,
);

pageTest(
  "a tap that brings in a new size plays no move on the new board",
  "",
  async (page) => {
    await type(page, "#rows", "5");
    await cell(page, "b2").tap();
    assert.equal(await saved(page), "5x3 k3:");
  },
  phone,
);

pageTest(
  "Escape takes a number back, and the same number changes nothing",
  link("5x5 k3: a1"),
  async (page) => {
    await type(page, "#k", "4");
    await press(page, "Escape Tab");
    await enter(page, "#rows", "05");
    assert.equal(await saved(page), "5x5 k3: a1");
    assert.equal(await page.inputValue("#k"), "3");
  },
);

pageTest(
  "a game that new rules replace can be had back, as the page says",
  link("5x5 k3: a1"),
  async (page) => {
    await enter(page, "#k", "4");
    assert.match(await notice(page), /Back returns/);
    await page.click("#misere");
    await page.goBack();
    await until(page, "after a1");
    assert.equal(await page.inputValue("#k"), "3");
    assert.equal(await page.isChecked("#misere"), false);
  },
);

pageTest(
  "so can a game that a preset replaces, even the preset in use",
  link("3x3 k3: a1"),
  async (page) => {
    for (const name of ["Gomoku", "Tic-tac-toe"]) {
      await page.getByRole("button", { name }).tap();
      assert.equal(await status(page), "X to move");
      assert.match(await notice(page), /Back returns/);
      await page.goBack();
      await until(page, "after a1");
    }
    for (const game of ["3x3 k3:", "3x3 k3: a1 a2 b1 b2 c1"]) {
      await open(page, link(game));
      await page.getByRole("button", { name: "Gomoku" }).tap();
      assert.equal(await notice(page), "");
    }
  },
  phone,
);

pageTest(
  "neither a double click nor a held key hides the way back",
  link("5x5 k3: a1"),
  async (page) => {
    await page.dblclick("#misere");
    assert.match(await notice(page), /Back returns/);
    await play(page, "a1");
    assert.equal(await notice(page), "");
    await type(page, "#k", "4");
    for (let times = 0; times < 3; times++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.equal(await saved(page), "5x5 k4:");
    assert.match(await notice(page), /Back returns/);
  },
);

pageTest(
  "on a phone nothing moves while several rules are set",
  link("3x3 k3: b2"),
  async (page) => {
    await page.getByText("Reset score").scrollIntoViewIfNeeded();
    const words = ["Misère", "Gravity", "Exact"].map((word) =>
      page.locator(".switches").getByText(word),
    );
    const places = () => Promise.all(words.map(middleOf));
    const before = await places();
    await type(page, "#rows", "5");
    for (const place of before) await page.touchscreen.tap(...place);
    assert.equal(await saved(page), "5x3 k3 exact gravity misere:");
    assert.deepEqual(await places(), before);
  },
  phone,
);

pageTest("a number that cannot be goes back, and holds no switch up", "", async (page) => {
  await type(page, "#rows", "-3");
  await page.click("#misere");
  assert.equal(await notice(page), "“Rows” must be a whole number from 1 to 99.");
  assert.equal(await page.inputValue("#rows"), "3");
  assert.ok(await page.isChecked("#misere"));
  assert.equal(await saved(page), "3x3 k3 misere:");
});

pageTest(
  "a preset sets all of its rules, and who starts is one",
  link("15x15 k5 renju:"),
  async (page) => {
    await select(page, "#first", "O");
    assert.equal(await saved(page), "15x15 k5 renju o first:");
    assert.deepEqual(await inUse(page), []);
    await choose(page, "Renju");
    assert.equal(await status(page), "X to move");
    assert.equal(await page.inputValue("#first"), "X");
    assert.deepEqual(await inUse(page), ["Renju"]);
    assert.equal(await page.textContent("#rules"), "15×15, 5 in a row, fouls");
  },
);

pageTest("caro is a switch too, which combines with Exact alone", link("9x9 k4:"), async (page) => {
  await page.click("#caro");
  await page.click("#gravity");
  assert.match(await notice(page), /“Caro” combines with no other rule but “Exact”/);
  assert.equal(await page.isChecked("#gravity"), false);
  assert.equal(await saved(page), "9x9 k4 caro:");
});

pageTest(
  "rules that nobody can win by get a remark, where it is seen",
  "",
  async (page) => {
    const remark = page.getByText("Nobody can win");
    assert.equal(await remark.count(), 0);
    await enter(page, "#k", "4");
    assert.ok(await inView(remark));
    await enter(page, "#cols", "4");
    assert.equal(await remark.count(), 0);
    await enter(page, "#rows", "1"); // A line fits, but the opponent takes half of its cells.
    assert.ok(await inView(remark));
    await enter(page, "#cols", "7");
    assert.equal(await remark.count(), 0);
    await open(page, link("1x4 k4 from XXX. x first:"));
    assert.equal(await remark.count(), 0);
  },
  phone,
);

pageTest(
  "on a phone that remark moves nothing as it comes and goes",
  link("3x3 k4:"),
  async (page) => {
    await page.evaluate(() => scrollTo(0, 9999));
    const places = () => Promise.all(["#misere", "#open"].map((id) => middleOf(page.locator(id))));
    const before = await places();
    await type(page, "#k", "3");
    await page.touchscreen.tap(...before[0]);
    assert.equal(await saved(page), "3x3 k3 misere:");
    assert.deepEqual(await places(), before);
  },
  phone,
);
