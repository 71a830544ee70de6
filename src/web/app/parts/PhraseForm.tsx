// Any step or fact of the phrase table, put together from lists.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../answers.ts";
import type { Form, Purpose } from "../protocol.ts";
import { at, selection } from "../state.ts";
import { t } from "../words.ts";
import { Words } from "./Notes.tsx";
import { Tray } from "./Palette.tsx";

/** The buttons that use a sentence, which is undefined until it is whole. */
type Uses = (sentence: string | undefined) => ComponentChildren;

export function PhraseForm({ purpose, uses }: { purpose: Purpose; uses: Uses }): JSX.Element {
  const answer = useAnswer("forms", () => ({ at: at.value, purpose, selection: selection.value }));
  const [usage, setUsage] = useState("");
  const form = answer?.forms.find((it) => it.usage === usage);
  return (
    <>
      <select
        aria-label={t("Kind of sentence")}
        value={usage}
        onChange={(event) => setUsage(event.currentTarget.value)}
      >
        <option value="">{t("Choose a sentence…")}</option>
        {answer?.forms.map((it) => (
          <option key={it.usage} value={it.usage}>
            {it.usage}
          </option>
        ))}
      </select>
      {answer && form && <Blanks key={usage} form={form} places={answer.places} uses={uses} />}
    </>
  );
}

function Blanks({ form, places, uses }: { form: Form; places: Record<string, string[]>; uses: Uses }): JSX.Element {
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const groups = form.groups.map(({ isOptional, items }, group) =>
    items.map((item, index) => {
      const key = `${group}.${index}`;
      if ("word" in item) return { key, value: item.word, isOptional };
      const options = places[item.blank] ?? item.options;
      const usual = { number: "1", points: "0", tiles: "empty" }[item.blank] ?? options[0];
      return { key, value: chosen[key] ?? (isOptional ? "" : (usual ?? "")), isOptional, blank: item.blank, options };
    }),
  );
  const said = groups.filter((items) => !items[0]?.isOptional || items.every((it) => it.value)).flat();
  const sentence = said.every((it) => it.value)
    ? said
        .map((it) => it.value)
        .join(" ")
        .replaceAll(" ,", ",")
    : undefined;
  const set = (key: string, value: string): void => setChosen({ ...chosen, [key]: value });
  const isTiles = (blank?: string): boolean => blank === "tile" || blank === "tiles";
  return (
    <>
      <p class="small">
        <Words text={form.about} />
      </p>
      <div class="row sentence">
        {groups.flat().map(({ key, value, isOptional, blank, options }) =>
          !blank || isTiles(blank) ? (
            <span key={key}>{value || "…"}</span>
          ) : blank === "number" || blank === "points" ? (
            <input
              key={key}
              type="number"
              aria-label={blank}
              value={value}
              onInput={(event) => set(key, event.currentTarget.value)}
            />
          ) : (
            <select
              key={key}
              aria-label={blank}
              value={value}
              onChange={(event) => set(key, event.currentTarget.value)}
            >
              {isOptional && <option value="">–</option>}
              {options.map((option) => (
                <option key={option} value={option}>
                  {option}
                </option>
              ))}
            </select>
          ),
        )}
      </div>
      <div class="row">{uses(sentence)}</div>
      {groups
        .flat()
        .filter((it) => isTiles(it.blank))
        .map(({ key, blank, value }) => (
          <Tray
            key={key}
            isDraw={false}
            picked={value === "empty" || !value ? [] : value.split(", ")}
            onChange={(tiles) => set(key, blank === "tile" ? (tiles.at(-1) ?? "") : tiles.join(", ") || "empty")}
          />
        ))}
    </>
  );
}
