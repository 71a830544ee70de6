// The app's size, how soon it can be used, and how soon a verdict follows a keystroke. docs/speed.md has the method.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { App, DESKTOP, launch, linkTo, serve, setting } from "../tests/browser/site.js";

const CODE = ["index.html", "app.css", "app.js", "worker.js", "offline.js", "engine.wasm"];
const LINES = 500;

/** @param {string} name @param {number[]} times */
function print(name, times) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, longest ${sorted.at(-1)} ms, of ${sorted.length}`);
}

/** Real scenarios, the last of which has a score to type over. */
function longFile() {
  let text = readFileSync(join(import.meta.dirname, "../scenarios/plague/flight.carc"), "utf8");
  for (const scenario of text.match(/^scenario .*?^\}\n/gms) ?? []) {
    if (text.split("\n").length < LINES) text += scenario.replace('scenario "', 'scenario "Again: ');
  }
  return `${text}scenario "Typed" {\n  given red score 4\n  expect red score 4\n}`;
}

const bytes = CODE.reduce((sum, file) => sum + gzipSync(readFileSync(join(setting("SITE"), file))).length, 0);
console.log(`code: ${(bytes / 1e6).toFixed(2)} MB with gzip`);

const [server, browser] = [await serve(), await launch()];
const loads = [];
for (let visit = 0; visit < 7; visit++) {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
  await page.goto(server.address, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector(".board use") && performance.now());
  loads.push(Number(await shown.jsonValue()));
  await page.close();
}
print("from the first request to a board", loads);

const page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
const app = new App(page, false, server.address);
await app.open(linkTo(longFile()));
await page.locator(".cm-content").focus();
for (const key of ["Control+End", "ArrowUp", "End"]) await page.keyboard.press(key);
await app.settle();
console.log(`scenarios: ${(await page.locator(".bar option").allInnerTexts()).map((it) => it[0]).join("")}`);
const keystrokes = [];
for (let count = 0; count < 40; count++) {
  const timing = await page.evaluateHandle(() => ({
    taken: new Promise((resolve) => {
      let pressed = 0;
      addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true, capture: true });
      const observer = new MutationObserver(() => resolve(performance.now() - pressed));
      observer.observe(document.getElementById("status") ?? document, { attributes: true });
    }),
  }));
  await page.keyboard.press(count % 2 ? "Backspace" : "0");
  keystrokes.push(Number(await timing.evaluate(({ taken }) => taken)));
  await app.settle();
}
print(`from a keystroke to the verdict, in ${(await app.text()).split("\n").length} lines`, keystrokes);
await browser.close();
server.close();
