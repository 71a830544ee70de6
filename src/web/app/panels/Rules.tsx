// Writing two rule sets, or picking their rules by their texts.

import { EditorView, placeholder } from "@codemirror/view";
import { effect, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { setUp } from "../actions.ts";
import { follow, useAnswer } from "../answers.ts";
import { difference, editing, showProblems } from "../editor.ts";
import { download } from "../files.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Fold } from "../parts/Fold.tsx";
import { RulingNote } from "../parts/Notes.tsx";
import type { RuleSets, Switch } from "../protocol.ts";
import { at, opened, rules } from "../state.ts";
import { t } from "../words.ts";
import { Study } from "./Study.tsx";

export const SIDES = ["A", "B"];

const OWN_RULE = `house-rule club.long-roads "A completed road of three tiles or more pays 3 extra" {
  road pays points + 3 if completed and tiles >= 3
}`;

function setRules(side: 0 | 1, text: string): void {
  rules.value = rules.peek().with(side, text) as RuleSets;
}

/** Adds lines to a set. A `rule` line replaces the one that was there for the same ruling. */
function addRules(side: 0 | 1, lines: string): void {
  const settings = lines.match(/^rule \S+ =/gm) ?? [];
  const kept = rules.value[side].split("\n").filter((line) => !settings.some((start) => line.startsWith(start)));
  setRules(side, `${kept.join("\n").trimEnd()}\n${lines.trimEnd()}\n`.trimStart());
}

export function Rules(): JSX.Element {
  return (
    <>
      <RuleSet side={1} />
      <Study />
      <Fold title={rules.value[0].trim() ? t("Rules A: changed") : t("Rules A: as the scenario has them")}>
        <RuleSet side={0} />
      </Fold>
    </>
  );
}

function RuleSet({ side }: { side: 0 | 1 }): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  const [name, text] = [t("Rules {side}", { side: SIDES[side] ?? "" }), rules.value[side]];
  const pick = (lines?: string): void => {
    if (lines) addRules(side, lines);
    setPicking(false);
  };
  return (
    <section class="stack" aria-label={name}>
      <div class="heading">
        <h3>{name}</h3>
        <button type="button" class="primary" onClick={() => setPicking(true)}>
          {t("Choose a rule")}
        </button>
      </div>
      <RulesEditor key={opened.value} side={side} label={name} />
      <div class="row">
        <button type="button" disabled={text.includes("club.long-roads")} onClick={() => pick(OWN_RULE)}>
          {t("Write a house rule")}
        </button>
        {text.trim() && (
          <button type="button" onClick={() => setUp({ do: "rules", text })}>
            {t("Play the scenario by these")}
          </button>
        )}
        {text.trim() && (
          <button type="button" onClick={() => download("house.rules", text)}>
            {t("Download")}
          </button>
        )}
      </div>
      {isPicking && <Picker onPick={pick} />}
    </section>
  );
}

function RulesEditor({ side, label }: { side: 0 | 1; label: string }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) setRules(side, state.doc.toString());
    });
    const extensions = [
      editing("house.rules", label),
      placeholder(t("No changes yet")),
      EditorView.lineWrapping,
      listener,
    ];
    const view = new EditorView({ doc: rules.peek()[side], extensions, parent: parent.current as Element });
    const report = follow("check", () => ({ name: "house.rules", text: rules.value[side], cursor: 0 }));
    const stops = [
      report.start(),
      effect(() => showProblems(view, report.value.value?.problems ?? [])),
      effect(() => {
        const [shown, text] = [view.state.doc.toString(), rules.value[side]];
        if (shown !== text) view.dispatch({ changes: difference(shown, text) });
      }),
    ];
    return (): void => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, []);
  return <div ref={parent} class="rules-editor" />;
}

function Picker({ onPick }: { onPick: (lines?: string) => void }): JSX.Element {
  const query = useSignal("");
  const found = useAnswer("rulings", () => ({ at: at.peek(), query: query.value, switches: true }));
  const group = (title: string, all: Switch[]): JSX.Element => (
    <>
      {all.length > 0 && <h3>{title}</h3>}
      {all.map((ruling) => (
        <Readings key={ruling.id} ruling={ruling} onPick={(value) => onPick(`rule ${ruling.id} = ${value}`)} />
      ))}
    </>
  );
  const [variants, readings] = [true, false].map(
    (wanted) => found?.rulings.filter((it) => it.isVariant === wanted) ?? [],
  );
  return (
    <Dialog title={t("Choose a rule")} onClose={() => onPick()}>
      <input
        type="search"
        class="pinned"
        aria-label={t("Find a rule")}
        placeholder={t("Find a rule")}
        onInput={(event) => (query.value = event.currentTarget.value)}
      />
      {!query.value && (
        <div class="row">
          {found?.sets.map(({ name, text }) => (
            <button key={name} type="button" onClick={() => onPick(text)}>
              {name}
            </button>
          ))}
        </div>
      )}
      {group(query.value ? t("Other readings") : t("Readings that change this scenario"), readings ?? [])}
      {group(t("Variants"), variants ?? [])}
      {found?.rulings.length === 0 && <p class="hint">{t("Nothing found. Try other words.")}</p>}
    </Dialog>
  );
}

function Readings({ ruling, onPick }: { ruling: Switch; onPick: (value: string) => void }): JSX.Element {
  const [number, setNumber] = useState(ruling.readings[1]?.name ?? "");
  return (
    <RulingNote ruling={ruling}>
      {ruling.isVariant ? (
        <button type="button" aria-label={`${t("Play it so")}: ${ruling.id}`} onClick={() => onPick("on")}>
          {t("Play it so")}
        </button>
      ) : ruling.range ? (
        <div class="row">
          <input
            type="number"
            aria-label={ruling.id}
            min={ruling.range[0]}
            max={ruling.range[1]}
            value={number}
            onInput={(event) => setNumber(event.currentTarget.value)}
          />
          <button type="button" onClick={() => onPick(number)}>
            {t("Use this number")}
          </button>
        </div>
      ) : (
        ruling.readings.slice(1).map(({ name, text }) => (
          <button key={name} type="button" class="reading" onClick={() => onPick(name)}>
            {t("Instead:")} {text}
          </button>
        ))
      )}
    </RulingNote>
  );
}
