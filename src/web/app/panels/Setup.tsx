// Setting the table: players, expansions, tiles and pieces.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setUp } from "../actions.ts";
import { useAnswer } from "../answers.ts";
import { tileAt } from "../geometry.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Fold } from "../parts/Fold.tsx";
import { IconButton } from "../parts/Icon.tsx";
import { Picture } from "../parts/Markup.tsx";
import { Palette } from "../parts/Palette.tsx";
import { PhraseForm } from "../parts/PhraseForm.tsx";
import { SpotPicker } from "../parts/SpotPicker.tsx";
import type { PaletteTile, Spot, Table } from "../protocol.ts";
import { at, selection } from "../state.ts";
import { t } from "../words.ts";
import { Heading } from "./Heading.tsx";

const COLOURS = ["red", "blue", "green", "yellow", "black", "pink", "white", "orange"];

export function Setup({ table }: { table: Table }): JSX.Element {
  const spot = selection.value;
  return (
    <>
      {spot ? <Cell table={table} spot={spot} /> : <General table={table} />}
      <Fold title={t("Scores, the bag and other facts")}>
        <PhraseForm
          purpose="given"
          uses={(fact) => (
            <button type="button" disabled={!fact} onClick={() => setUp({ do: "give", fact: fact ?? "" })}>
              {t("Add to the set-up")}
            </button>
          )}
        />
        <button type="button" onClick={() => setUp({ do: "fillBag" })}>
          {t("Fill the bag as for a real game")}
        </button>
      </Fold>
    </>
  );
}

function General({ table }: { table: Table }): JSX.Element {
  const names = table.players.map((player) => player.name);
  const seat = (all: string[]): void => setUp({ do: "players", names: all });
  const [isChoosing, setChoosing] = useState(false);
  const boxes = useAnswer("expansions", () => ({})) ?? [];
  const inUse = boxes.filter((box) => box.parts.some((part) => table.uses.includes(part)));
  return (
    <>
      <p class="hint">{t("Tap an empty cell to lay a tile, or a tile to put something on it.")}</p>
      <h3>{t("Expansions")}</h3>
      <div class="row">
        {inUse.map((box) => (
          <span key={box.title} class="tag">
            {box.title}
          </span>
        ))}
        <button type="button" onClick={() => setChoosing(true)}>
          {t("Choose expansions")}
        </button>
      </div>
      {isChoosing && <Expansions boxes={boxes} uses={table.uses} onClose={() => setChoosing(false)} />}
      <h3>{t("Players")}</h3>
      <div class="row">
        {table.players.map(({ name, icon }, index) => (
          <label key={name} class="player">
            <Picture svg={icon} />
            <input
              aria-label={t("Name of player {number}", { number: index + 1 })}
              defaultValue={name}
              onChange={(event) => seat(names.with(index, event.currentTarget.value.trim()))}
            />
          </label>
        ))}
        <IconButton
          icon="plus"
          label={t("Add a player")}
          disabled={names.length >= COLOURS.length}
          onClick={() => seat([...names, COLOURS.find((it) => !names.includes(it)) ?? ""])}
        />
        <IconButton
          icon="minus"
          label={t("Remove the last player")}
          disabled={names.length < 2}
          onClick={() => seat(names.slice(0, -1))}
        />
      </div>
      <Heading table={table} />
      <Givens givens={table.givens} />
    </>
  );
}

interface ExpansionsProps {
  boxes: { title: string; parts: string[] }[];
  uses: string[];
  onClose: () => void;
}

function Expansions({ boxes, uses, onClose }: ExpansionsProps): JSX.Element {
  const [query, setQuery] = useState("");
  const [names, setNames] = useState(uses);
  const tick = (label: string, parts: string[]): JSX.Element => {
    const isOn = parts.some((part) => names.includes(part));
    return (
      <label key={label} class="tick">
        <input
          type="checkbox"
          checked={isOn}
          onChange={() => setNames(isOn ? names.filter((it) => !parts.includes(it)) : [...names, ...parts])}
        />
        {label}
      </label>
    );
  };
  const done = (): void => {
    if (names !== uses) setUp({ do: "uses", names });
    onClose();
  };
  const found = boxes.filter(({ title, parts }) =>
    [title, ...parts].join(" ").toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <Dialog title={t("Expansions")} onClose={done}>
      <div class="row pinned">
        <input
          type="search"
          class="grow"
          aria-label={t("Find an expansion")}
          placeholder={t("Find an expansion")}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <button type="button" class="primary" onClick={done}>
          {t("Done")}
        </button>
      </div>
      <div>
        {found.map(({ title, parts }) => (
          <div key={title}>
            {tick(title, parts)}
            {parts.length > 1 && parts.some((part) => names.includes(part)) && (
              <div class="row parts">{parts.map((part) => tick(part, [part]))}</div>
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

function Givens({ givens }: { givens: string[] }): JSX.Element {
  return (
    <ul class="lines">
      {givens.map((fact, index) => (
        <li key={index}>
          <span class="clipped">{fact}</span>
          <IconButton
            icon="remove"
            label={t("Take away: {fact}", { fact })}
            onClick={() => setUp({ do: "take", fact })}
          />
        </li>
      ))}
    </ul>
  );
}

function Cell({ table, spot }: { table: Table; spot: Spot }): JSX.Element {
  const choices = useAnswer("choices", () => ({ at: at.value, purpose: "given" as const, selection: selection.value }));
  const lay = (tile: PaletteTile): void => {
    setUp({ do: "tile", selection: spot, tile: tile.text });
    selection.value = { cell: spot.cell, part: 0 };
  };
  const palette = choices && <Palette key={spot.cell.join()} tiles={choices.tiles} onPick={lay} />;
  if (!tileAt(table.board, spot.cell)) {
    return (
      <>
        <SpotPicker board={table.board} spot={spot} />
        <div class="choices">{palette}</div>
      </>
    );
  }
  return (
    <>
      <SpotPicker board={table.board} spot={spot} />
      <div class="row choices" role="group" aria-label={t("Put here")}>
        {choices?.pieces.map(({ fact, icon }) => (
          <button
            key={fact}
            type="button"
            class="piece"
            aria-label={fact}
            title={fact}
            onClick={() => setUp({ do: "give", fact })}
          >
            {icon && <Picture svg={icon} />}
            {fact.replace(/ (on .* )?at -?\d+,-?\d+$/, "")}
          </button>
        ))}
      </div>
      <Givens givens={choices?.givens ?? []} />
      <div class="row">
        <button type="button" onClick={() => setUp({ do: "turn", selection: spot })}>
          {t("Turn the tile")}
        </button>
        <button type="button" onClick={() => setUp({ do: "clear", selection: spot })}>
          {t("Remove the tile")}
        </button>
      </div>
      <Fold title={t("Another tile here")}>{palette}</Fold>
    </>
  );
}
