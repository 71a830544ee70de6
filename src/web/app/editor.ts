// The text editor. Only its colours are worked out here: all else comes from the engine.

import { autocompletion, completionKeymap, snippetCompletion } from "@codemirror/autocomplete";
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { ask } from "./engine.ts";
import type { PlacedProblem } from "./protocol.ts";

const KEYWORDS =
  /^(scenario|setup|use|players|rule|house-rule|tile|board|given|start|ruling|source|known-failure|expect|legal|illegal|end game)(?![\w-])/i;

const colours = StreamLanguage.define<{ depth: number; startsStatement: boolean }>({
  startState: () => ({ depth: 0, startsStatement: true }),
  token(stream, state) {
    state.startsStatement ||= stream.sol();
    if (stream.eatSpace()) return null;
    const startsStatement = state.startsStatement;
    state.startsStatement = /[{};]/.test(stream.peek() ?? "");
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^["“„](\\.|[^"”\\])*["”]?/)) return "string";
    if ((startsStatement && stream.match(KEYWORDS)) || stream.match(/^(because|not?)(?![\w-])/)) return "keyword";
    if (stream.match(/^[CRFW-]{4}(?!\w)[^\s,;|{}#]*/)) return "typeName";
    if (stream.match(/^[-−]?\d+/)) return "number";
    if (stream.match(/^\p{L}[\p{L}\d-]*\.[\p{L}\d-]+/u)) return "labelName";
    if (stream.match(/^[\p{L}\d_'-]+/u)) return null;
    const sign = stream.next();
    state.depth = Math.max(0, state.depth + Number(sign === "{") - Number(sign === "}"));
    return "punctuation";
  },
  indent: (state, after, context) => (state.depth - Number(after.startsWith("}"))) * context.unit,
  languageData: { commentTokens: { line: "#" }, indentOnInput: /^\s*\}$/ },
});

/** The engine writes a choice as `${1|a,b|}`, which this editor has no form for. */
function snippet(template: string): string {
  return template.replace(/\$\{(\d+)\|([^,|]*)[^}]*\}/g, "$${$1:$2}");
}

async function complete(name: string, context: CompletionContext): Promise<CompletionResult | null> {
  if (!context.explicit && !context.matchBefore(/[\p{L}+.-]$/u)) return null;
  const reply = await ask("complete", { name, text: context.state.doc.toString(), cursor: context.pos });
  if (!("value" in reply) || !reply.value) return null;
  const options = reply.value.options.map(({ label, detail, snippet: template }) => {
    const option = detail ? { label, info: detail } : { label };
    return template === null ? option : snippetCompletion(snippet(template), option);
  });
  return { from: reply.value.from, options, validFor: /^[\p{L}\d.-]*$/u };
}

async function hover(name: string, view: EditorView, cursor: number): Promise<Tooltip | null> {
  const reply = await ask("hover", { name, text: view.state.doc.toString(), cursor });
  if (!("value" in reply) || !reply.value) return null;
  const dom = Object.assign(document.createElement("pre"), { className: "hover", textContent: reply.value.text });
  return { pos: reply.value.range[0], end: reply.value.range[1], create: () => ({ dom }) };
}

/** The name of the file tells rules from scenarios. */
export function editing(name: string, label: string): Extension {
  return [
    history(),
    colours,
    syntaxHighlighting(classHighlighter),
    bracketMatching(),
    indentOnInput(),
    autocompletion({ override: [(context) => complete(name, context)], icons: false }),
    hoverTooltip((view, cursor) => hover(name, view, cursor), { hideOnChange: true, hoverTime: 600 }),
    keymap.of([...completionKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}

export function showProblems(view: EditorView, problems: PlacedProblem[]): void {
  const within = (place: number): number => Math.min(place, view.state.doc.length);
  const diagnostics = problems.map(({ range: [from, to], isError, message, help }) => ({
    from: within(from),
    to: within(to),
    severity: isError ? ("error" as const) : ("warning" as const),
    message: help ? `${message}\n${help}` : message,
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** The one change that makes one text of the other. */
export function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old[old.length - tail - 1] === text[text.length - tail - 1]) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
