// A whole document in the part of a link that no server sees. `src/casebook/app_link.rs` writes such links too.

import type { RuleSets } from "./protocol.ts";
import { t } from "./words.ts";

export interface Contents {
  text: string;
  rules: RuleSets;
}

const MAX_BYTES = 1 << 20;

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  if (packed.length > 2 * MAX_BYTES) throw new RangeError();
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
  // In small pieces, so that a link which unpacks to gigabytes is stopped early.
  const pieces = new ReadableStream<BufferSource>({
    start(controller): void {
      for (let start = 0; start < bytes.length; start += 1024) controller.enqueue(bytes.subarray(start, start + 1024));
      controller.close();
    },
  });
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      length += chunk.length;
      if (length > MAX_BYTES) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const stream = pieces.pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit);
  const unpacked = await new Response(stream).arrayBuffer();
  if (length > MAX_BYTES) throw new RangeError();
  return new TextDecoder("utf-8", { fatal: true }).decode(unpacked);
}

/** Undefined if the document is too large for a link. */
export async function linkTo({ text, rules: [a, b] }: Contents): Promise<string | undefined> {
  const parts = new URLSearchParams();
  for (const [name, part] of Object.entries({ carc: text, a, b })) {
    if (new Blob([part]).size > MAX_BYTES) return undefined;
    if (part || name === "carc") parts.set(name, await pack(part));
  }
  return new URL(`#${parts.toString()}`, location.href).href;
}

/** What a link holds, or why it cannot be read. Undefined if it is not meant to hold anything. */
export async function readLink(hash: string): Promise<Contents | string | undefined> {
  const parts = new URLSearchParams(hash.slice(1));
  const text = parts.get("carc");
  if (text === null) return undefined;
  const rules = async (name: string): Promise<string> => (parts.get(name) ? unpack(parts.get(name) ?? "") : "");
  try {
    return { text: await unpack(text), rules: [await rules("a"), await rules("b")] };
  } catch (error) {
    return error instanceof RangeError
      ? t("This link holds more than 1 MB of text, which is too much. Ask for the file instead.")
      : t("This link is damaged. It may have been cut short: ask for it again, or for the file.");
  }
}
