// The WebAssembly build judges as the command does.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ask } from "./engine.js";
import { setting } from "./site.js";

const ROOT = join(import.meta.dirname, "../..");

/** @typedef {{ file: string, title: string, status: string }} Judged */

/** @param {string[]} options @param {(text: string) => string} change */
function assertSameVerdicts(options, change) {
  const words = ["check", "scenarios", "--format", "json", ...options];
  const output = /** @type {unknown} */ (
    JSON.parse(spawnSync(setting("CARC"), words, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 }).stdout)
  );
  const wanted = /** @type {{ scenarios: Judged[] }} */ (output).scenarios.map(({ file, title, status }) => ({
    file,
    title,
    status,
  }));
  const found = [...new Set(wanted.map((it) => it.file))].flatMap((file) => {
    const text = change(readFileSync(join(ROOT, file), "utf8"));
    return ask("check", { name: file, text, cursor: 0 }).scenarios.map(({ title, status }) => ({
      file,
      title,
      status,
    }));
  });
  assert(wanted.length > 2000);
  assert.deepEqual(found, wanted);
  return found;
}

test("every built-in scenario gets the command's verdict", () => {
  assertSameVerdicts([], (text) => text);
});

test("and so it does under a rule that makes many fail", (context) => {
  const rule = 'house-rule test.more "A city pays one more" { city pays points + 1 }\n';
  const folder = mkdtempSync(join(tmpdir(), "carc-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "more.rules");
  writeFileSync(file, rule);
  const found = assertSameVerdicts(["--rules", file], (text) => rule + text);
  assert(found.filter((it) => it.status === "failed").length > 100);
});
