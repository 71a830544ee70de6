// Playing: the pending decision's answers, and why other steps are refused.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { play, setUp, write } from "../actions.ts";
import { useAnswer } from "../answers.ts";
import { isSameCell, tileAt } from "../geometry.ts";
import { Fold } from "../parts/Fold.tsx";
import { Picture } from "../parts/Markup.tsx";
import { Events, RulingNote, Words } from "../parts/Notes.tsx";
import { Palette, Tray } from "../parts/Palette.tsx";
import { PhraseForm } from "../parts/PhraseForm.tsx";
import { SpotPicker } from "../parts/SpotPicker.tsx";
import type { Choices, Draw, Next, Offer, Refusal, Spot, Table } from "../protocol.ts";
import { at, goTo, refusal, selection } from "../state.ts";
import { StopHere } from "../Verdict.tsx";
import { t } from "../words.ts";
import { Timeline } from "./Timeline.tsx";

/** More choices than this are narrowed by a tap on the board. */
const FEW = 12;

export function Play({ table }: { table: Table }): JSX.Element {
  const { next, board } = table;
  const spot = selection.value;
  const choices = useAnswer("choices", () =>
    selection.value ? { at: at.value, purpose: "step" as const, selection: selection.value } : undefined,
  );
  const isThere = (place: Spot): boolean =>
    spot !== null &&
    isSameCell(place.cell, spot.cell) &&
    (spot.part === null || place.part === null || place.part === spot.part);
  const isInPalette = (offer: Offer): boolean => choices?.tiles.some((tile) => tile.step === offer.step) ?? false;
  // A tile that is selected only because it was just placed narrows nothing.
  const isAsked = spot !== null && (spot.part !== null || !tileAt(board, spot.cell)) && next.need === "optional";
  const due = next.offers.filter((offer) => !offer.isFree);
  const here = next.offers.filter((offer) => offer.places.some(isThere));
  const isPlain = (offer: Offer): boolean =>
    offer.places.length === 0 || (!isAsked && !offer.isFree && offer.picture === null && due.length <= FEW);
  const listed = [...here, ...next.offers.filter((offer) => isPlain(offer) && !here.includes(offer))].filter(
    (it) => !isInPalette(it),
  );
  const others = next.offers.filter((offer) => !listed.includes(offer) && !isInPalette(offer));
  return (
    <>
      {/* On a phone the tiles need the room. */}
      {!(spot && !tileAt(board, spot.cell) && (next.placesTile || next.moment === "tile")) && (
        <>
          <Timeline table={table} />
          <Prompt table={table} />
          <Moves next={next} />
        </>
      )}
      {refusal.value && <Refused refusal={refusal.value} />}
      {spot && !tileAt(board, spot.cell) && <SpotPicker board={board} spot={spot} />}
      <div class="choices stack">
        <Offers offers={listed} />
        {next.moment !== "figure" && next.moment !== "tile" && <Meanings offers={listed} />}
        {spot && choices && !tileAt(board, spot.cell) && (
          <Placing key={spot.cell.join()} spot={spot} choices={choices} next={next} />
        )}
        {spot && choices && tileAt(board, spot.cell) && <Tries choices={choices} />}
        {spot && tileAt(board, spot.cell) && <SpotPicker board={board} spot={spot} />}
        {next.draws.map((draw) => (
          <Drawing key={draw.words} draw={draw} isOptional={next.placesTile && draw.random.length === 1} />
        ))}
      </div>
      {others.length > 0 && (
        <Fold title={t("More legal steps ({count})", { count: others.length })}>
          <Offers offers={others} />
        </Fold>
      )}
      {next.need !== "none" && (
        <Fold title={t("Try any other step")}>
          <PhraseForm
            purpose="step"
            uses={(step) => (
              <>
                <button type="button" disabled={!step} onClick={() => play(step ?? "")}>
                  {t("Try it")}
                </button>
                <button type="button" disabled={!step} onClick={() => write({ do: "legal", step: step ?? "" })}>
                  {t("Check that it is legal")}
                </button>
              </>
            )}
          />
        </Fold>
      )}
      {table.lines[table.played - 1]?.kind === "check" && <StopHere />}
      {table.events.length > 0 && <h3>{t("What happened")}</h3>}
      <Events events={table.events} />
    </>
  );
}

function momentWords(moment: string): string {
  const all: Record<string, string> = {
    tile: t("a tile"),
    figure: t("a figure"),
    "before scoring": t("before scoring"),
    "after scoring": t("after scoring"),
  };
  return all[moment] ?? moment;
}

function Prompt({ table: { next, players, isOver } }: { table: Table }): JSX.Element {
  const player = players[next.player];
  if (next.need === "none" || !player)
    return (
      <p class="prompt">
        {isOver
          ? t("The game is over.")
          : next.canEndTurn
            ? t("Nothing more is to be decided in this turn.")
            : t("No turn is left.")}
      </p>
    );
  const values = { player: player.name, moment: momentWords(next.moment) };
  const places = next.placesTile || next.offers.some((offer) => offer.picture !== null && offer.places.length > 0);
  const hasMarkers = next.offers.some((offer) => offer.places.length > 0);
  const said = {
    optional: t("{player} may choose: {moment}.", values),
    mandatory: t("{player} must choose: {moment}.", values),
    chance: t("Chance decides for {player}: {moment}.", values),
    pause: t("{player}'s turn, {moment}.", values),
  };
  const count = Math.max(0, ...next.draws.map((draw) => draw.random.length));
  const isUsual = places && next.moment === "tile";
  const usual =
    count > 1 ? t("{player} draws {count} tiles.", { ...values, count }) : t("{player} places a tile.", values);
  return (
    <p class="prompt">
      <Picture svg={player.icon} />
      <span class="grow">
        <b>{isUsual ? usual : said[next.need]}</b>{" "}
        {places ? count < 2 && t("Tap an empty cell.") : hasMarkers && t("Tap a mark on the board.")}
      </span>
      {next.hand.map((tile, index) => (
        <Picture key={index} class="picture held" svg={tile.picture} />
      ))}
    </p>
  );
}

/** The ways to go on without a step. The first is the usual one. */
function Moves({ next }: { next: Next }): JSX.Element {
  const decision = next.stops.find((stop) => stop.isDecision);
  const pauses = next.stops.filter((stop) => !stop.isDecision && (stop.hasChoice || stop.moment === "after scoring"));
  const moves: { label: string; isUsual: boolean; go: () => void }[] = [];
  const skipTo = (skip: number) => (): void => {
    goTo({ skip });
    selection.value = null;
  };
  if (decision) {
    moves.push({
      label: t("Go on to: {moment}", { moment: momentWords(decision.moment) }),
      isUsual: !next.placesTile,
      go: skipTo(decision.skip),
    });
  }
  if (next.canEndTurn) moves.push({ label: t("End the turn"), isUsual: !decision, go: () => write({ do: "endTurn" }) });
  moves.push(
    ...pauses.map(({ moment, skip }) => ({
      label: t("Pause {moment}", { moment: momentWords(moment) }),
      isUsual: false,
      go: skipTo(skip),
    })),
  );
  if (next.canEndGame)
    moves.push({ label: t("Final scoring"), isUsual: next.need === "none", go: () => write({ do: "endGame" }) });
  return (
    <div class="row moves">
      {moves.map(({ label, isUsual, go }, index) => (
        <button key={index} type="button" class={isUsual ? "primary" : ""} onClick={go}>
          {label}
        </button>
      ))}
    </div>
  );
}

function Offers({ offers }: { offers: Offer[] }): JSX.Element {
  const after = ({ picture, places: [first] }: Offer): Spot | null => (picture !== null && first ? first : null);
  return (
    <div class="row offers">
      {offers.map((offer) => (
        <button key={offer.step} type="button" class="piece" onClick={() => play(offer.step, after(offer))}>
          {offer.picture && <Picture class="picture held" svg={offer.picture} />}
          {offer.said ?? offer.step}
        </button>
      ))}
    </div>
  );
}

/** What each kind of step does, in the words of the phrase table. */
function Meanings({ offers }: { offers: Offer[] }): JSX.Element {
  const firsts = offers.filter((offer) => offers.find((it) => it.about === offer.about) === offer);
  return (
    <>
      {firsts.map(({ step, about }) => (
        <p key={about} class="small" lang="en">
          <Words text={`\`${step}\` ${about}`} />
        </p>
      ))}
    </>
  );
}

function Placing({ spot, choices, next }: { spot: Spot; choices: Choices; next: Next }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const tiles = choices.tiles.filter((tile) => showsAll || tile.isLegal || (tile.fits && next.placesTile));
  const isPlaced = !next.placesTile && next.moment !== "tile" && tiles.length === 0;
  return (
    <>
      {isPlaced ? (
        <p class="hint">{t("No tile is due now. Finish this turn first.")}</p>
      ) : (
        <Palette tiles={tiles} onPick={(tile) => play(tile.step ?? "", spot)} />
      )}
      <label class="tick">
        <input type="checkbox" onChange={(event) => setShowsAll(event.currentTarget.checked)} />
        {t("Also show tiles that do not fit here")}
      </label>
    </>
  );
}

/** The steps about the selected spot that the pending decision does not offer. */
function Tries({ choices: { offers, refused } }: { choices: Choices }): JSX.Element {
  const buttons = (steps: typeof refused): JSX.Element => (
    <div class="row">
      {steps.map(({ step, said }) => (
        <button key={step} type="button" class="refused" onClick={() => play(step, selection.value)}>
          {said ?? step}
        </button>
      ))}
    </div>
  );
  const first = refused.filter((it) => it.isTimely).slice(0, FEW);
  const rest = refused.slice(first.length);
  return (
    <>
      <Offers offers={offers} />
      {first.length > 0 && <p class="small">{t("Not allowed here. Tap one to see why.")}</p>}
      {buttons(first)}
      {rest.length > 0 && (
        <Fold title={t("Other steps that are not allowed ({count})", { count: rest.length })}>{buttons(rest)}</Fold>
      )}
    </>
  );
}

function Drawing({ draw, isOptional }: { draw: Draw; isOptional: boolean }): JSX.Element {
  const [picked, setPicked] = useState<string[]>([]);
  const take = (tiles: string[]): void => {
    play(`${draw.words} ${tiles.join(", ")}`, selection.value);
    setPicked([]);
  };
  const count = draw.random.length;
  const picker = (
    <>
      <div class="row">
        <button type="button" onClick={() => take(draw.random)}>
          {t("{step} at random", { step: draw.words })}
        </button>
        {picked.length > 0 && (
          <button type="button" class="primary" onClick={() => take(picked)}>
            {t("{step} only these", { step: draw.words })}
          </button>
        )}
      </div>
      <p class="small">{count === 1 ? t("Or pick the tile:") : t("Or pick {count} tiles:", { count })}</p>
      <Tray isDraw picked={picked} onChange={(tiles) => (tiles.length >= count ? take : setPicked)(tiles)} />
    </>
  );
  return isOptional ? <Fold title={t("Draw a tile first")}>{picker}</Fold> : picker;
}

function Refused({ refusal: { step, reasons, isLegalLater } }: { refusal: Refusal }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.querySelector("button")?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: "start" });
  }, [step]);
  return (
    <div ref={element} class="problem" role="alert">
      <p class="message">
        {t("Not allowed:")} <code>{step}</code>
      </p>
      {isLegalLater && (
        <button
          type="button"
          class="reading"
          onClick={() => {
            setUp({ do: "skipOpening" });
            play(step, selection.value);
          }}
        >
          {t("It is allowed later in a game. Play it as if the opening were over")}
        </button>
      )}
      {reasons.map(({ reason, ruling }, index) => (
        <div key={ruling.id} class="stack">
          <p>{reason}</p>
          <RulingNote ruling={ruling}>
            <button
              type="button"
              class={index === 0 ? "primary" : ""}
              onClick={() => write({ do: "illegal", step, because: ruling.id })}
            >
              {t("Keep this as a check")}
            </button>
          </RulingNote>
        </div>
      ))}
    </div>
  );
}
