// The page: its header, the board with its tools, and the text.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { chooseTool, format, write } from "./actions.ts";
import { Board } from "./Board.tsx";
import { Dialogs, casebook } from "./dialogs.tsx";
import { waiting } from "./engine.ts";
import { Check } from "./panels/Check.tsx";
import { Feature } from "./panels/Feature.tsx";
import { Play } from "./panels/Play.tsx";
import { Rules } from "./panels/Rules.tsx";
import { Setup } from "./panels/Setup.tsx";
import { IconButton } from "./parts/Icon.tsx";
import { Picture } from "./parts/Markup.tsx";
import { ProblemNote } from "./parts/Notes.tsx";
import type { Table } from "./protocol.ts";
import { Sides } from "./Sides.tsx";
import {
  dialog,
  editor,
  editorState,
  goTo,
  isKept,
  notice,
  pane,
  report,
  selection,
  table,
  tool,
  type Tool,
} from "./state.ts";
import { Status, Verdict } from "./Verdict.tsx";
import { t } from "./words.ts";

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main class={`shows-${pane.value}`}>
        <Bar />
        <Stage />
        <Tools />
        <Text />
      </main>
      <Notice />
      <Dialogs />
    </>
  );
}

function Header(): JSX.Element {
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="28" height="28" /> carc
      </h1>
      <span class="motto grow">{t("Carcassonne rulings, played out")}</span>
      <Busy />
      <a class="wide" href={casebook()}>
        {t("Casebook")}
      </a>
      <IconButton
        icon="undo"
        label={t("Undo")}
        disabled={undoDepth(editorState.value) === 0}
        onClick={() => undo(editor)}
      />
      <IconButton
        icon="redo"
        label={t("Redo")}
        disabled={redoDepth(editorState.value) === 0}
        onClick={() => redo(editor)}
      />
      <button type="button" onClick={() => (dialog.value = "share")}>
        {t("Share")}
      </button>
      <IconButton icon="menu" label={t("Menu")} onClick={() => (dialog.value = "menu")} />
    </header>
  );
}

function Busy(): JSX.Element {
  return <span class={waiting.value > 0 ? "busy" : "idle"} />;
}

function Bar(): JSX.Element {
  const { scenarios = [], current = 0 } = report.value.value ?? {};
  const signs = { passed: "✓", "known-failure": "–", failed: "✗", error: "!" };
  return (
    <div class="bar">
      <div class="panes" role="group" aria-label={t("View")}>
        <button type="button" aria-pressed={pane.value === "board"} onClick={() => (pane.value = "board")}>
          {t("Board")}
        </button>
        <button type="button" aria-pressed={pane.value === "text"} onClick={() => (pane.value = "text")}>
          {t("Text")}
        </button>
      </div>
      {scenarios.length > 1 ? (
        <select
          class="grow"
          aria-label={t("Scenario")}
          value={current ?? 0}
          onChange={(event) => goTo({ cursor: scenarios[Number(event.currentTarget.value)]?.range[1] ?? 0 })}
        >
          {scenarios.map(({ title, status }, index) => (
            <option key={index} value={index}>{`${signs[status]} ${title}`}</option>
          ))}
        </select>
      ) : (
        <h2 class="clipped grow">{scenarios[0]?.title}</h2>
      )}
      <Status />
    </div>
  );
}

function Stage(): JSX.Element {
  const shown = table.value.value;
  if (!shown)
    return (
      <div class="stage">
        <p class="hint">{table.error.value ? "" : t("Loading the rules…")}</p>
      </div>
    );
  return (
    <div class="stage">
      {tool.value === "rules" ? (
        <Sides table={shown} />
      ) : (
        <>
          <Board table={shown} />
          <Scores table={shown} />
        </>
      )}
    </div>
  );
}

function Scores({ table: { players, board } }: { table: Table }): JSX.Element {
  const check = (fact: string) => (): void => {
    if (tool.value === "setup") chooseTool("check");
    write({ do: "expect", fact });
  };
  return (
    <div class="scores" role="group" aria-label={t("Scores")}>
      {players.map(({ name, score, icon }) => (
        <button
          key={name}
          type="button"
          title={t("Check that {name} has {score}", { name, score })}
          onClick={check(`${name} score ${score}`)}
        >
          <Picture svg={icon} /> <span class="clipped">{name}</span> <b>{score}</b>
        </button>
      ))}
      <span class="small clipped grow" title={board.facts.join("\n")}>
        {board.facts.join(" · ")}
      </span>
    </div>
  );
}

function Tools(): JSX.Element {
  const names: [Tool, string][] = [
    ["setup", t("Set up")],
    ["play", t("Play")],
    ["check", t("Check")],
    ["feature", t("Who gets what?")],
    ["rules", t("Rules")],
  ];
  const [shown, error, panel] = [table.value.value, table.error.value, useRef<HTMLDivElement>(null)];
  const Panel = { setup: Setup, play: Play, check: Check, feature: Feature, rules: Rules }[tool.value];
  useEffect(
    () => panel.current?.scrollTo(0, 0),
    [tool.value, selection.value?.cell.join(), tool.value === "play" && shown?.played],
  );
  // A button that has done its work is gone, and the keyboard goes on from the board.
  const hadFocus = panel.current?.contains(document.activeElement) && document.activeElement?.matches(":focus-visible");
  useEffect(() => {
    if (hadFocus && document.activeElement === document.body) document.querySelector<SVGElement>(".board svg")?.focus();
  });
  return (
    <div class="tools">
      <nav aria-label={t("Tools")}>
        {names.map(([name, label]) => (
          <button key={name} type="button" aria-pressed={tool.value === name} onClick={() => chooseTool(name)}>
            {label}
          </button>
        ))}
      </nav>
      <div
        id="panel"
        ref={panel}
        class="stack"
        tabindex={0}
        role="region"
        aria-label={names.find(([name]) => name === tool.value)?.[1]}
      >
        {error ? (
          <ProblemNote problem={error}>
            <p>{t("Mend this in the text, or undo it, to go on here.")}</p>
          </ProblemNote>
        ) : (
          shown && (
            <Fragment key={tool.value}>
              <Panel table={shown} />
            </Fragment>
          )
        )}
      </div>
    </div>
  );
}

function Text(): JSX.Element {
  return (
    <div class="text">
      <div
        class="editor"
        ref={(element) => {
          if (element && !element.contains(editor.dom)) element.append(editor.dom);
        }}
      />
      <button type="button" class="format" onClick={format}>
        {t("Tidy up")}
      </button>
      <Verdict />
    </div>
  );
}

function Notice(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {!isKept.value && (
        <div class="problem">
          <p class="message">{t("This browser cannot keep the draft. Download the text before you leave.")}</p>
        </div>
      )}
      {notice.value && (
        <ProblemNote problem={{ ...notice.value, rulings: [] }}>
          <IconButton icon="close" label={t("Close")} onClick={() => (notice.value = undefined)} />
        </ProblemNote>
      )}
    </div>
  );
}
