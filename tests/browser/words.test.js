// Dutch has all of the app's words, and no others.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setting } from "./site.js";

const APP = join(import.meta.dirname, "../../src/web/app");

test("the `[app]` table of nl.toml has each of the app's texts", () => {
  const files = readdirSync(APP, { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name));
  const code = files.map((name) => readFileSync(join(APP, name), "utf8")).join();
  const used = new Set(Array.from(code.matchAll(/\bt\(\s*"([^"]*)"/g), ([, words]) => words));
  const dutch = /** @type {unknown} */ (JSON.parse(readFileSync(join(setting("SITE"), "languages/nl.json"), "utf8")));
  assert.deepEqual(Object.keys(/** @type {{ app: object }} */ (dutch).app).sort(), [...used].sort());
});
