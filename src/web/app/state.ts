// The open document and what is chosen in it. The editor holds the text, so one undo covers typing and pointing.

import { isolateHistory } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, lineNumbers } from "@codemirror/view";
import { batch, computed, effect, signal } from "@preact/signals";
import { follow } from "./answers.ts";
import { beginDraft, saveDraft } from "./drafts.ts";
import { difference, editing, showProblems } from "./editor.ts";
import type { Contents } from "./link.ts";
import type { At, PlacedProblem, Problem, Refusal, RuleSets, Spot } from "./protocol.ts";
import { language, t } from "./words.ts";

export type Tool = "setup" | "play" | "check" | "feature" | "rules";
export type DialogName = "welcome" | "menu" | "share" | "drafts" | "example";

export const editorState = signal(EditorState.create());
const doc = computed(() => editorState.value.doc);
export const text = computed(() => doc.value.toString());
export const cursor = computed(() => editorState.value.selection.main.head);
export const skip = signal(0);
export const at = computed<At>(() => ({
  text: text.value,
  cursor: cursor.value,
  skip: skip.value,
  language: language.value.code,
}));
export const rules = signal<RuleSets>(["", ""]);
/** Counts the documents that were opened. */
export const opened = signal(0);

export const tool = signal<Tool>("setup");
export const selection = signal<Spot | null>(null);
export const refusal = signal<Refusal>();
export const notice = signal<Problem>();
export const dialog = signal<DialogName>();
/** Which of the two a phone shows. */
export const pane = signal<"board" | "text">("board");
export const isKept = signal(true);

export const editor = new EditorView();

export const report = follow("check", () => ({ name: "scenario.carc", text: text.value, cursor: cursor.value }));
export const table = follow("table", () => ({ at: at.value, seed: Math.floor(Math.random() * 2 ** 32) }));
export const verdict = computed(() => report.value.value?.scenarios[report.value.value.current ?? 0]);

/** A scenario that is only unfinished is not scolded for it. */
export const unfinished = computed(() => {
  const [shown, problems = []] = [table.value.value, verdict.value?.problems];
  if (!shown || table.error.value || problems.length === 0) return undefined;
  const ahead = shown.lines.slice(shown.played);
  const isOpenTurn = (it: PlacedProblem): boolean =>
    !it.isError && ahead.length === 1 && it.range[1] === ahead[0]?.cursor && ahead[0].kind === "close";
  const lacksCheck = (it: PlacedProblem): boolean =>
    it.range[1] === shown.start && it.isError && shown.lines.every((line) => line.kind !== "check");
  if (!problems.every((it) => isOpenTurn(it) || lacksCheck(it))) return undefined;
  return problems.some(isOpenTurn)
    ? { label: t("Turn not finished"), help: t("A step is still due in this turn."), isInTurn: true }
    : { label: t("No check yet"), help: t("Set the table, play some moves, and tap a score or a figure to check it.") };
});

/** Opens a document as a draft of its own, with the cursor at the end of its first scenario. */
export function openDocument(contents: Contents): void {
  const listener = EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
    if (!docChanged && !selectionSet) return;
    batch(() => {
      editorState.value = state;
      skip.value = 0;
      refusal.value = undefined;
      if (docChanged) notice.value = undefined;
    });
  });
  const extensions = [editing("scenario.carc", t("Scenario text")), lineNumbers(), highlightActiveLine(), listener];
  const state = EditorState.create({ doc: contents.text, extensions });
  const first = /^scenario\b.*?^\}/ims.exec(state.doc.toString());
  editor.setState(
    state.update({ selection: { anchor: first ? first.index + first[0].length : state.doc.length } }).state,
  );
  beginDraft({ ...contents, text: state.doc.toString() });
  batch(() => {
    editorState.value = editor.state;
    rules.value = contents.rules;
    skip.value = 0;
    tool.value = contents.rules.some(Boolean) ? "rules" : "setup";
    selection.value = null;
    refusal.value = notice.value = dialog.value = undefined;
    opened.value++;
  });
}

/** Goes to a moment, which may be in a changed text. */
export function goTo(place: Partial<At>): void {
  const changes = place.text === undefined || place.text === text.value ? [] : difference(text.value, place.text);
  const [anchor, lines] = [place.cursor ?? cursor.value, place.text ?? text.value];
  // The start of the line is shown, so that a long one does not push the text out of sight.
  const effects = EditorView.scrollIntoView(lines.slice(0, anchor).lastIndexOf("\n") + 1, { yMargin: 60 });
  batch(() => {
    editor.dispatch({ changes, selection: { anchor }, effects, annotations: isolateHistory.of("full") });
    skip.value = place.skip ?? 0;
    refusal.value = undefined;
  });
}

/** Keeps the draft, the answers and the editor's marks in step with the text. */
export function start(): void {
  effect(() => void (isKept.value = saveDraft({ text: text.value, rules: rules.value })));
  report.start();
  table.start();
  effect(() => {
    const { problems = [], scenarios = [] } = report.value.value ?? {};
    const marked = scenarios.filter((it) => it !== verdict.value || !unfinished.value);
    showProblems(editor, [...problems, ...marked.flatMap((it) => it.problems)]);
  });
  effect(() => {
    // Only the set-up can be set up.
    if (table.value.value?.played && tool.peek() === "setup") tool.value = "play";
  });
}
