// Starts the app.

import { redo, undo } from "@codemirror/commands";
import { render } from "preact";
import { App } from "./App.tsx";
import { lastDraft } from "./drafts.ts";
import { ask } from "./engine.ts";
import { EMPTY } from "./examples.ts";
import { openFile, openLink } from "./files.ts";
import { dialog, editor, notice, openDocument, start } from "./state.ts";
import { chooseLanguage } from "./words.ts";

// The engine loads while the page is built.
void ask("expansions", {});
await chooseLanguage([new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages]);

if (!(await openLink())) {
  const [draft, damage] = [lastDraft(), notice.value];
  openDocument(draft ?? EMPTY);
  notice.value = damage;
  if (!draft && !damage) dialog.value = "welcome";
}
start();
const root = document.getElementById("app");
root?.replaceChildren();
if (root) render(<App />, root);

addEventListener("hashchange", () => void openLink());
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener(
  "drop",
  (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    // The editor would paste the file into the open text.
    event.preventDefault();
    event.stopPropagation();
    void openFile(file);
  },
  { capture: true },
);
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, .cm-editor");
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)(editor);
});

// A page that is not served securely has no service worker, and then works only online.
if ("serviceWorker" in navigator) {
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("keep the casebook"));
}
