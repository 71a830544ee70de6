// Puts the app into a folder that has the casebook, and with `--serve` serves that on this computer. `./site` runs this.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { build, context } from "esbuild";
import { parse } from "smol-toml";

const { values, positionals } = parseArgs({ options: { serve: { type: "boolean" } }, allowPositionals: true });
const site = resolve(positionals[0] ?? "site");
process.chdir(import.meta.dirname);

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return all
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** Writes what the app needs of each language, and returns their names by their codes. */
function writeLanguages() {
  mkdirSync(join(site, "languages"), { recursive: true });
  const names = filesIn("../languages")
    .filter((file) => file.endsWith(".toml"))
    .map((file) => {
      const { name, app, rulings, translation_note } = parse(readFileSync(join("../languages", file), "utf8"));
      const code = basename(file, ".toml");
      writeFileSync(join(site, "languages", `${code}.json`), JSON.stringify({ app, rulings, translation_note }));
      return /** @type {const} */ ([code, name]);
    });
  return Object.fromEntries(names);
}

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  minify: true,
  target: "es2023",
  outdir: site,
  logLevel: "warning",
};

cpSync("public", site, { recursive: true });
cpSync("generated/engine_bg.wasm", join(site, "engine.wasm"));
await build({
  ...common,
  format: "esm",
  entryPoints: [
    { in: "app/main.tsx", out: "app" },
    { in: "app/worker.ts", out: "worker" },
    { in: "app/app.css", out: "app" },
  ],
  loader: { ".carc": "text" },
  define: { LANGUAGES: JSON.stringify(writeLanguages()) },
});

const [casebook, app] = [true, false].map((wanted) =>
  filesIn(site).filter((file) => file.startsWith("casebook/") === wanted),
);
const pages = (casebook ?? []).map((file) => [file, readFileSync(join(site, file), "utf8")]);
const packed = gzipSync(JSON.stringify(Object.fromEntries(pages)));
writeFileSync(join(site, "casebook.bin"), packed);

const files = (app ?? []).filter((file) => !["offline.js", "casebook.bin"].includes(file));
const version = files.reduce(
  (hash, file) => hash.update(readFileSync(join(site, file))),
  createHash("sha256").update(packed),
);
const define = { VERSION: JSON.stringify(version.digest("hex")), FILES: JSON.stringify(files) };
await build({ ...common, entryPoints: ["offline/offline.ts"], define });

if (values.serve) {
  const { port } = await (await context({})).serve({ servedir: site, host: "127.0.0.1" });
  console.log(`The site is at http://127.0.0.1:${port}/ until you press Ctrl+C.`);
} else {
  console.log(`The site is in ${site}`);
}
