// Who gets what for the selected road, city or field.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { follow } from "../answers.ts";
import { Picture } from "../parts/Markup.tsx";
import { RulingNote } from "../parts/Notes.tsx";
import { SpotPicker } from "../parts/SpotPicker.tsx";
import type { Award, Feature as FeatureData, Player, Table } from "../protocol.ts";
import { at, selection } from "../state.ts";
import { t } from "../words.ts";
import { Timeline } from "./Timeline.tsx";

export const feature = follow("feature", () =>
  selection.value ? { at: at.value, selection: selection.value } : undefined,
);

export function Feature({ table }: { table: Table }): JSX.Element {
  useEffect(feature.start, []);
  const [spot, found] = [selection.value, feature.value.value];
  return (
    <>
      <Timeline table={table} />
      {found ? (
        <Account found={found} players={table.players} />
      ) : (
        <p class="hint">{t("Tap a road, a city, a field or a cloister.")}</p>
      )}
      {spot && (
        <div class="choices stack">
          <SpotPicker board={table.board} spot={spot} />
        </div>
      )}
    </>
  );
}

function Account({ found, players }: { found: FeatureData; players: Player[] }): JSX.Element {
  const isField = found.kind === "field";
  const state = isField ? "" : found.isCompleted ? t("completed") : t("not completed");
  const isShared = found.players.filter((it) => it.leads).length > 1;
  const pays = (title: string, awards: Award[], otherwise?: string): JSX.Element | false =>
    (awards.length > 0 || otherwise !== undefined) && (
      <>
        <dt>{title}</dt>
        {awards.length === 0 && <dd>{otherwise}</dd>}
        {awards.map((award, index) => (
          <dd key={index}>
            <details>
              <summary>
                <b>{award === found.unclaimed ? award.points : `${players[award.seat]?.name ?? ""} ${award.points}`}</b>{" "}
                <span class="small">{award.source === found.kind ? award.sum : `${award.source}: ${award.sum}`}</span>
              </summary>
              <RulingNote ruling={award.ruling} />
            </details>
          </dd>
        ))}
      </>
    );
  return (
    <div class="stack" aria-live="polite">
      <h3>{[found.kind, t("tiles: {count}", { count: found.tiles }), state].filter(Boolean).join(" · ")}</h3>
      <dl class="account">
        <dt>{t("Strength")}</dt>
        {found.players.length === 0 && <dd>{t("nobody has a follower here")}</dd>}
        {found.players.map(({ seat, strength, leads }) => (
          <dd key={seat} class="row">
            <Picture svg={players[seat]?.icon ?? ""} />
            {`${players[seat]?.name ?? ""} ${strength}`}
            {leads && <span class="standing rule">{isShared ? t("shares the majority") : t("has the majority")}</span>}
          </dd>
        ))}
        {isField && <dt>{t("Cities that count")}</dt>}
        {isField && <dd>{found.cities.map((city) => city.name).join("; ") || t("none is completed")}</dd>}
        {pays(t("Has paid"), found.paid)}
        {pays(t("Pays now"), found.now, t("nothing"))}
        {pays(t("If completed at this size"), found.ifCompleted)}
        {pays(t("At the end"), found.atEnd, t("nothing"))}
        {pays(t("With a follower, at the end"), found.unclaimed ? [found.unclaimed] : [])}
      </dl>
    </div>
  );
}
