// Links, files and drafts: nothing is lost, and a stranger's text stays text.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App, carc, DESKTOP, linkTo, PHONE } from "./site.js";
import { inApp, server } from "./visit.js";

const TIE = readFileSync(join(import.meta.dirname, "../../src/web/examples/tie.carc"), "utf8");
const OTHER = 'scenario "Another" { expect red score 0 }\n';

/** @param {App} app @param {string} name @param {Buffer} buffer */
async function openFile(app, name, buffer) {
  await app.press("Menu");
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press(/^Open a /)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  await app.page.locator("dialog").waitFor({ state: "detached" });
  await app.settle();
}

/** @param {App} app @param {string | RegExp} button */
async function download(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

inApp("a link holds the whole document, and never overwrites a draft", PHONE, async (app, page) => {
  await app.open(linkTo(TIE));
  await app.press("Rules", "Write a house rule", "Share");
  await app.assertAccessible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await app.press("Close", "Play", "red 8");
  const mine = await app.text();
  await page.reload();
  await app.settle();
  assert.equal(await app.text(), mine);

  await app.open(new URL(link).hash);
  assert.equal(await app.text(), TIE);
  assert.match(await app.panel(), /club\.long-roads/);
  await app.press("Menu", "Drafts");
  await app.assertAccessible();
  await page.locator('dialog button[aria-current="false"]', { hasText: "Tied knights" }).click();
  await app.settle();
  assert.equal(await app.text(), mine);
});

inApp("two tabs that change one draft both keep their text", DESKTOP, async (app, page) => {
  await app.open(linkTo(TIE));
  const second = new App(await page.context().newPage(), false, server.address);
  await second.open("");
  await second.press("red 8");
  await page.bringToFront();
  await app.press("blue 8");
  assert.match(await second.text(), /expect red score 8\n\}/);
  assert.match(await app.text(), /expect blue score 8\n *expect blue score 8\n\}/);
});

inApp("a damaged or enormous link says so, and leaves the draft open", DESKTOP, async (app, page) => {
  await app.open(linkTo(TIE));
  const links = {
    damaged: [linkTo(TIE).slice(0, -20), "#carc=%%%", "#carc=", linkTo(Buffer.from([0xff, 0xfe]))],
    "more than 1 MB": [linkTo(Buffer.alloc(300 << 20, "#"))],
  };
  for (const [words, all] of Object.entries(links)) {
    for (const link of all) {
      await app.open(link);
      await page.locator(".notices").getByText(words).waitFor();
      assert.equal(await app.text(), TIE);
    }
  }
});

inApp("a stranger's text stays text", DESKTOP, async (app, page) => {
  const odd = "<img src=x onerror=alert(1)></title><b id=odd>";
  const name = "<b/id/odd>";
  const rule = `house-rule club.odd "${odd}" {\n source "javascript:alert(1)"\n city pays points + 1\n}`;
  await app.open(
    linkTo(
      `${rule}\nscenario "${odd}" {\nplayers ${name}, blue\n${name} { place FFCF at 0,-1; put meeple on city }\nexpect ${name} score 1\n}\n`,
    ),
  );
  assert.equal(await page.locator(".bar h2").innerText(), odd);
  assert.match(await page.locator("#verdict").innerText(), /found: <b\/id\/odd> score 5/);
  for (const screen of ["One step back", "Check", "Who gets what?", "Rules", "Set up", "Share", "Worked example"]) {
    await app.press(screen);
    assert.equal(await page.locator('#odd, b[id], img[src="x"], a[href^="javascript"]').count(), 0);
  }
});

inApp("files open however they were saved, and the text and pictures download", DESKTOP, async (app, page) => {
  await app.press("Start with an empty table");
  await openFile(app, "tie.carc", Buffer.from(`\uFEFF${TIE.replaceAll("\n", "\r\n")}`, "utf16le"));
  assert.equal(await app.text(), TIE);
  await app.press("Share");
  assert.deepEqual(await download(app, "The text"), {
    name: "tied-knights-both-score-the-whole-city.carc",
    bytes: Buffer.from(TIE),
  });
  assert.equal((await download(app, "The board as PNG")).bytes.toString("latin1", 1, 4), "PNG");
  assert.match((await download(app, "The board as SVG")).bytes.toString(), /^<svg .*Tied knights/s);
  await app.press("Worked example", "BBCode");
  assert.match(await page.getByRole("textbox", { name: "Worked example" }).inputValue(), /\[b\].*scores 8 points/s);
  assert.equal((await download(app, /\.png$/)).bytes.toString("latin1", 1, 4), "PNG");
  await app.press("Close");

  await openFile(app, "club.rules", Buffer.from("rule base.ties = split\n"));
  assert.match(await page.locator(".sides").innerText(), /red 8.*red 4/s);
  await openFile(app, "photo.carc", Buffer.from([0, 1, 2]));
  assert.match(await page.locator(".notices").innerText(), /photo\.carc: this is not a text file/i);

  const save = [...readFileSync(join(import.meta.dirname, "../examples/friday.jcz"))];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([new Uint8Array(bytes)], "friday.jcz"));
    return dropped;
  }, save);
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await page.locator(".bar", { hasText: "friday" }).waitFor();
  carc(await app.text(), "check");
});

inApp("a crash of the engine loses no text", DESKTOP, async (app, page) => {
  await app.open(linkTo(TIE));
  const [worker] = page.workers();
  await worker.evaluate(() => {
    JSON.stringify = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await app.press("red 8");
  assert.match(await page.locator(".notices").innerText(), /crashed.*Your text is safe/s);
  assert.equal(await app.text(), TIE);
  await app.press("Close", "red 8");
  assert.notEqual(await app.text(), TIE);
  assert.equal(await app.status(), "Holds");
});

inApp(
  "after one visit the app and the casebook work with no connection",
  { ...PHONE, serviceWorkers: "allow" },
  async (app, page) => {
    await app.open(linkTo(OTHER));
    const isKept = () => page.evaluate(async () => (await caches.match("casebook.bin")) !== undefined);
    for (let tries = 0; !(await isKept()); tries++) {
      assert(tries < 600, "the casebook is not kept");
      await page.waitForTimeout(200);
    }
    server.close();
    await page.reload();
    await app.settle();
    assert.equal(await app.status(), "Holds");
    await page.goto(`${server.address}casebook/rulings/base.ties.html`);
    await page.getByRole("link", { name: "Open in the app" }).first().click();
    await app.settle();
    assert.match(await app.text(), /ruling .*base\.ties/);
    assert.equal(await app.status(), "Holds");
  },
);
