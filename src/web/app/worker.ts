// The engine, away from the page: whatever becomes of it, the text is safe.

import init, { ask, open } from "../generated/engine.js";
import type { Message, Request } from "./protocol.ts";

function post(message: Message): void {
  self.postMessage(message);
}

Object.assign(self, {
  carcProgress: (done: bigint, total: bigint): void => {
    post({ progress: [Number(done), Number(total)] });
  },
});

const ready = init({ module_or_path: new URL("engine.wasm", import.meta.url) });

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  try {
    await ready;
    post({ reply: data.ask === "open" ? open(data.name, data.bytes) : ask(JSON.stringify(data)) });
  } catch (error) {
    post({ crash: String(error) });
  }
};
