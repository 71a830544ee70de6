// A short visit in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { carc, serve, setting } from "./site.js";

test("a ruling is written by pointing, and its link opens", async (context) => {
  const server = await serve();
  const browser = await launch({ browser: "firefox", executablePath: setting("FIREFOX"), timeout: 120_000 });
  context.after(async () => {
    await browser.close();
    server.close();
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 800 });
  const text = () => page.$$eval(".editor .cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
  const button = (/** @type {string} */ words) => `::-p-xpath(//button[contains(., "${words}")])`;

  await page.goto(server.address);
  for (const target of [
    button("Start with an empty table"),
    `nav ${button("Play").replace("//", ".//")}`,
    '.inviting[data-cell="0,-1"] rect',
    '.tile[title="FFCF"]',
    button("put meeple on city"),
    button("End the turn"),
    '[title="Check that red has 4"]',
  ]) {
    await page.locator(target).click();
    await page.waitForSelector(".idle");
  }
  await page.waitForSelector(".status.passed");
  const written = await text();
  assert.match(written, /put meeple on city\n.*\n *expect red score 4/);
  carc(written, "check");

  await page.locator(button("Share")).click();
  const link = await (await page.waitForSelector("textarea"))?.evaluate((field) => field.value);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link ?? "");
  await page.waitForSelector(".status.passed");
  assert.equal(await text(), written);
});
