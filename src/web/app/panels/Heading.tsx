// What a scenario says about itself: its title, its rulings and its source.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setUp } from "../actions.ts";
import { useAnswer } from "../answers.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { RulingNote } from "../parts/Notes.tsx";
import type { Table } from "../protocol.ts";
import { at } from "../state.ts";
import { t } from "../words.ts";

export function Heading({ table }: { table: Table }): JSX.Element {
  const [isSearching, setSearching] = useState(false);
  const ids = table.rulings.map((ruling) => ruling.id);
  const cite = (id?: string): void => {
    if (id && !ids.includes(id)) setUp({ do: "rulings", ids: [...ids, id] });
    setSearching(false);
  };
  const source = table.sources.join("; ");
  return (
    <>
      <h3>{t("What it shows")}</h3>
      <label class="field">
        {t("Title")}
        <input
          key={table.title}
          defaultValue={table.title}
          onChange={(event) => setUp({ do: "title", title: event.currentTarget.value })}
        />
      </label>
      {table.rulings.map((ruling) => (
        <RulingNote key={ruling.id} ruling={ruling}>
          <button type="button" onClick={() => setUp({ do: "rulings", ids: ids.filter((id) => id !== ruling.id) })}>
            {t("Do not cite it")}
          </button>
        </RulingNote>
      ))}
      <div class="row">
        <button type="button" onClick={() => setSearching(true)}>
          {t("Cite a ruling")}
        </button>
      </div>
      <label class="field">
        {t("Or another source")}
        <input
          key={source}
          defaultValue={source}
          onChange={(event) => setUp({ do: "source", text: event.currentTarget.value })}
        />
      </label>
      {isSearching && <Search onPick={cite} />}
    </>
  );
}

function Search({ onPick }: { onPick: (id?: string) => void }): JSX.Element {
  const query = useSignal("");
  const found = useAnswer("rulings", () => ({ at: at.peek(), query: query.value, switches: false }))?.rulings ?? [];
  return (
    <Dialog title={t("Cite a ruling")} onClose={() => onPick()}>
      <input
        type="search"
        class="pinned"
        autofocus
        aria-label={t("Find a ruling")}
        placeholder={t("Can a monk flee from the plague?")}
        onInput={(event) => (query.value = event.currentTarget.value)}
      />
      {found.map((ruling) => (
        <RulingNote key={ruling.id} ruling={ruling}>
          <button type="button" aria-label={`${t("Cite it")}: ${ruling.id}`} onClick={() => onPick(ruling.id)}>
            {t("Cite it")}
          </button>
        </RulingNote>
      ))}
      {query.value && found.length === 0 && <p class="hint">{t("Nothing found. Try other words.")}</p>}
    </Dialog>
  );
}
