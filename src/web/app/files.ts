// Opening and downloading files.

import { batch } from "@preact/signals";
import { chooseTool } from "./actions.ts";
import { ask, problem } from "./engine.ts";
import { readLink } from "./link.ts";
import { at, dialog, notice, openDocument, opened, rules, table, text } from "./state.ts";
import { t } from "./words.ts";

/** The engine refuses a larger file by its start alone. */
const MAX_BYTES = 16 << 20;
/** So many pixels of a PNG to a unit of the drawing. */
const SCALE = 2;

/** A `.rules` file becomes the second rule set of a copy of the open document. Any other becomes a draft of its own. */
export async function openFile(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
  const reply = await ask("open", { name: file.name, bytes });
  dialog.value = undefined;
  if ("error" in reply) {
    notice.value = { ...reply.error, message: `${file.name}: ${reply.error.message}` };
  } else if (!/\.rules(\.txt)?$/i.test(file.name)) {
    openDocument({ text: reply.value, rules: ["", ""] });
  } else if (rules.value[1]) {
    openDocument({ text: text.value, rules: [rules.value[0], reply.value] });
  } else {
    batch(() => {
      rules.value = [rules.value[0], reply.value];
      opened.value++;
      chooseTool("rules");
    });
  }
}

/** Opens the document in the page's address, and tells whether there was one. */
export async function openLink(): Promise<boolean> {
  const contents = await readLink(location.hash);
  if (contents === undefined) return false;
  // A reload must show the draft as it is by then, and not the link again.
  history.replaceState(null, "", location.pathname + location.search);
  if (typeof contents === "string") notice.value = problem(contents);
  else openDocument(contents);
  return typeof contents !== "string";
}

export function download(name: string, contents: Blob | string): void {
  const href = URL.createObjectURL(typeof contents === "string" ? new Blob([contents]) : contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** The scenario's title, as a name that every system takes. */
export function fileName(extension: string): string {
  const words = table.value.value?.title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["scenario"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}

export async function downloadImage(name: string, svg: string): Promise<void> {
  if (name.endsWith(".svg")) {
    download(name, svg);
    return;
  }
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * SCALE,
    height: image.height * SCALE,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => {
    if (png) download(name, png);
    else notice.value = problem(t("This board is too large for a PNG."), t("Download it as SVG."));
  });
}

export async function downloadPicture(extension: "png" | "svg"): Promise<void> {
  const reply = await ask("picture", { at: at.value });
  if ("error" in reply) notice.value = reply.error;
  else await downloadImage(fileName(extension), reply.value);
}
