// Open and Save.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import {
  choose,
  link,
  notice,
  open,
  pageTest,
  play,
  press,
  saved,
  select,
  status,
  until,
} from "../browser.js";

const inHand = link("3x3 k3: b2", "&name-X=Ann");
const closed = (page) => page.locator("dialog").waitFor({ state: "hidden" });

async function paste(page, text) {
  await page.click("#open");
  await press(page, "ControlOrMeta+a Delete");
  await page.keyboard.insertText(text);
  await page.click("#open-pasted");
}

async function chooseFile(page, buffer) {
  await page.click("#open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open-file")]);
  await chooser.setFiles({ name: "game", mimeType: "application/octet-stream", buffer });
}

/** Why the dialog refuses what it was given. It is then closed. */
async function refusal(page) {
  const reason = await page.locator("#open-fault:not(:empty)").textContent();
  await press(page, "Escape");
  return reason;
}

async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

pageTest("each form of record opens, and Back returns to the game before", inHand, async (page) => {
  const records = {
    "6x7 k4 gravity: d6 d5": "6x7 k4 gravity: d6 d5",
    "(;GM[4]SZ[15]RU[Renju];B[hh];W[ig])": "15x15 k5 renju: h8 i7",
    '[Event "?"]\n\n1. h8 h9 2. i9 *': "15x15 k5 exact: h8 h9 i9",
    "Piskvorky 20x20, 11:11, 0\n8,8,120\n9,7,40\n": "20x20 k5: h8 i7",
  };
  for (const [record, game] of Object.entries(records)) {
    await paste(page, record);
    await closed(page);
    assert.equal(await saved(page), game);
    assert.equal(await notice(page), "");
    await page.goBack();
    await until(page, "O to move, after b2");
  }
});

pageTest(
  "a record that needs rules is read by those in force",
  link("15x15 k5 renju:"),
  async (page) => {
    for (const record of ["h8 i7", "(;GM[1]SZ[15];B[hh];W[ig])"]) {
      await paste(page, record);
      await closed(page);
      assert.equal(await saved(page), "15x15 k5 renju: h8 i7");
      assert.match(await notice(page), /those in force are used/);
    }
  },
);

pageTest(
  "a file of several games opens the first, says so, and scores nothing",
  inHand,
  async (page) => {
    await chooseFile(page, Buffer.from("3x3 k3: a1 a2 b1 b2 c1\n3x3 k3: c3\n4x4 k4:\n"));
    await until(page, "Ann wins!");
    assert.equal(await notice(page), "This is the first of 3 games in that record.");
    assert.equal(await page.textContent("#score-X"), "0");
  },
);

pageTest("names from a file are only ever text, whatever their bytes", inHand, async (page) => {
  const text = '(;GM[4]PB[<img src=x onerror=alert(1)>"\\\\]PW[Zo\xeb\x01Q];B[hh];W[ii])';
  await chooseFile(page, Buffer.from(text, "latin1"));
  await closed(page);
  assert.equal(await status(page), '<img src=x onerror=alert(1)>"\\ (X) to move, after i9');
  assert.equal(await page.inputValue("#name-O"), "Zo\ufffd Q");
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("a bad record gets the library's reason, and the game stays", inHand, async (page) => {
  const reasons = {
    "(;GM[4]\n;B[hh];W[hh])": /h8 is occupied \(line 2, column \d+\)/,
    "a1 b1 a1": /a1 is occupied/,
    "100x100 k5: a1": /up to 99x99\.$/,
    "\n 100x100 k5: a1": /up to 99x99\.$/,
    "Piskvorky 100x100, 11:11, 0\n8,8,120\n": /up to 99x99\.$/,
    "Dear Ann": /expected a saved game/,
    " ": /it is empty/,
  };
  for (const [record, reason] of Object.entries(reasons)) {
    await paste(page, record);
    assert.match(await refusal(page), reason);
  }
  await chooseFile(page, Buffer.alloc(4_000_001, "3x3 k3:\n"));
  assert.match(await refusal(page), /over 4 MB/);
  await play(page, "a1");
  assert.equal(await saved(page), "3x3 k3: b2 a1");
});

pageTest("a refusal numbers the game only if it is not the first", inHand, async (page) => {
  await paste(page, "3x3 k3: a1 a1");
  assert.equal(
    await refusal(page),
    "That cannot be opened: move 2: a1 is occupied (line 1, column 12).",
  );
  await paste(page, "3x3 k3: a1\n3x3 k3: a1 a1");
  assert.match(await refusal(page), /opened: game 2: move 2: a1 is occupied/);
});

pageTest("a saved computer that comes back as a person gets a remark", inHand, async (page) => {
  const record = "(;GM[4]RU[3x3 k3]PB[Ann]PW[Computer];B[aa];W[bb])";
  await paste(page, record);
  await closed(page);
  assert.equal(await page.inputValue("#level-O"), "");
  assert.match(await notice(page), /^“Computer” is only a name here/);

  await select(page, "#level-O", "best");
  await paste(page, record);
  await closed(page);
  assert.equal(await page.inputValue("#level-O"), "best");
  assert.equal(await notice(page), "");
});

pageTest("the keys of the dialog play no move", inHand, async (page) => {
  await page.press("#open", "Enter");
  await press(page, "ArrowUp Enter Tab ArrowUp Tab Enter");
  await closed(page);
  assert.equal(await saved(page), "3x3 k3: b2");
});

pageTest(
  "Save writes SGF with the names, and Open resumes it",
  link("6x7 k4 gravity: d6 d5", "&name-X=Zo%C3%AB%5D&level-O=easy"),
  async (page) => {
    const before = new URL(page.url()).hash;
    const { name, text } = await save(page);
    assert.equal(name, "game.sgf");
    assert.equal(
      text,
      "(;FF[4]GM[4]CA[UTF-8]SZ[7:6]RU[6x7 k4 gravity]PB[Zoë\\]]PW[Computer]\n;B[df];W[de])\n",
    );
    await choose(page, "Tic-tac-toe");
    await chooseFile(page, Buffer.from(text));
    await closed(page);
    assert.equal(new URL(page.url()).hash, before);
  },
);

pageTest(
  "a NUL in a name does not cut the saved file short",
  link("3x3 k3: b2", "&name-X=A%00nn"),
  async (page) => {
    assert.match((await save(page)).text, /PB\[Ann\].*B\[bb\]\)/s);
  },
);

pageTest("a resignation is told, and saved until the game goes on", "", async (page) => {
  await paste(page, "(;GM[4]RE[W+R];B[hh];W[ii])");
  await closed(page);
  assert.match(await notice(page), /result is: O wins/);
  assert.match((await save(page)).text, /RE\[W\+\]/);
  await play(page, "a1");
  assert.doesNotMatch((await save(page)).text, /RE\[/);
});

pageTest(
  "a resignation belongs to its game, and not to one with the same moves",
  "",
  async (page) => {
    await paste(page, "(;GM[4]RE[W+R];B[hh];W[ii])");
    await closed(page);
    await page.click("#new");
    await play(page, "h8 i9");
    assert.doesNotMatch((await save(page)).text, /RE\[/);
    await page.goBack();
    assert.match((await save(page)).text, /RE\[W\+\]/);
  },
);

pageTest(
  "past a side of 52, Save writes the saved format and says so",
  link("2x52 k5: az1"),
  async (page) => {
    assert.match((await save(page)).text, /SZ\[52:2\].*B\[Za\]/s);
    assert.equal(await notice(page), "");
    await open(page, link("2x53 k5: ba1"));
    assert.deepEqual(await save(page), { name: "game.txt", text: "2x53 k5: ba1\n" });
    assert.match(await notice(page), /SGF ends at a side of 52/);
  },
);
