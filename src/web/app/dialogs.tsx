// The menu, and what it leads to.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "./answers.ts";
import { allDrafts, deleteDraft, isOpen } from "./drafts.ts";
import { EMPTY, examples } from "./examples.ts";
import { download, downloadImage, downloadPicture, fileName, openFile } from "./files.ts";
import { linkTo } from "./link.ts";
import { Dialog } from "./parts/Dialog.tsx";
import { IconButton } from "./parts/Icon.tsx";
import type { Markup } from "./protocol.ts";
import { at, dialog, openDocument, rules, text, type DialogName } from "./state.ts";
import { chooseLanguage, language, languages, t } from "./words.ts";

export function Dialogs(): JSX.Element | null {
  const name = dialog.value;
  if (!name) return null;
  const all: Record<DialogName, [string, JSX.Element]> = {
    welcome: [t("Settle a Carcassonne rule question"), <Welcome />],
    menu: [t("Menu"), <Menu />],
    share: [t("Share"), <Share />],
    drafts: [t("Drafts"), <Drafts />],
    example: [t("Worked example"), <WorkedExample />],
  };
  const [title, body] = all[name];
  return (
    <Dialog
      key={name}
      title={title}
      onClose={() => {
        if (dialog.value === name) dialog.value = undefined;
      }}
    >
      {body}
    </Dialog>
  );
}

function Welcome(): JSX.Element {
  return (
    <>
      <p>{t("Lay out a board, play a few moves, and carc tells you what the rules say, with the source.")}</p>
      <ol class="guide">
        <li>
          <b>{t("Set up")}</b> {t("Choose expansions. Tap cells to lay tiles, and tiles to put figures on them.")}
        </li>
        <li>
          <b>{t("Play")}</b> {t("Tap your moves. If one is not allowed, you see why.")}
        </li>
        <li>
          <b>{t("Check")}</b> {t("Tap the scores and figures that matter, and share the link.")}
        </li>
      </ol>
      <button type="button" class="primary" autofocus onClick={() => openDocument(EMPTY)}>
        {t("Start with an empty table")}
      </button>
      <h3>{t("Or open an example")}</h3>
      {examples().map((example) => (
        <button
          key={example.question}
          type="button"
          class="reading"
          onClick={() => openDocument({ text: example.text, rules: example.rules })}
        >
          {example.question}
        </button>
      ))}
      <p class="small">
        <a href={casebook()}>{t("The casebook has an example of every ruling.")}</a>{" "}
        {t("All of this runs on your device, and nothing is sent anywhere.")}
      </p>
    </>
  );
}

export function casebook(): string {
  return "casebook/index.html";
}

function Menu(): JSX.Element {
  const chooseFile = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = (): void => {
      for (const file of input.files ?? []) void openFile(file);
    };
    input.click();
  };
  const translate = (code: string): void => {
    history.replaceState(null, "", `?lang=${code}`);
    void chooseLanguage([code]);
  };
  return (
    <>
      <button type="button" class="reading" onClick={() => openDocument(EMPTY)}>
        {t("New scenario")}
      </button>
      <button type="button" class="reading" onClick={chooseFile}>
        {t("Open a .carc, .rules or .jcz file")}
      </button>
      <button type="button" class="reading" onClick={() => (dialog.value = "drafts")}>
        {t("Drafts")}
      </button>
      <button type="button" class="reading" onClick={() => (dialog.value = "welcome")}>
        {t("Guide and examples")}
      </button>
      <a class="button reading" href={casebook()}>
        {t("Casebook")}
      </a>
      <label class="field">
        {t("Language")}
        <select value={language.value.code} onChange={(event) => translate(event.currentTarget.value)}>
          {Object.entries(languages).map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

/** Text to copy. Where the browser has no clipboard for the page, it is selected for copying by hand. */
function Copy({ label, value, rows }: { label: string; value: string; rows: number }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const copy = async (button: HTMLElement): Promise<void> => {
    button.parentElement?.querySelector("textarea")?.select();
    await navigator.clipboard.writeText(value);
    setCopied(value);
  };
  return (
    <div class="stack">
      <textarea readOnly rows={rows} aria-label={label} value={value} />
      <button
        type="button"
        class="primary"
        aria-live="polite"
        onClick={(event) => void copy(event.currentTarget).catch(() => undefined)}
      >
        {copied === value ? t("Copied") : t("Copy")}
      </button>
    </div>
  );
}

function Share(): JSX.Element {
  const [link, setLink] = useState<string | null>();
  useEffect(() => void linkTo({ text: text.value, rules: rules.value }).then((it) => setLink(it ?? null)), []);
  return (
    <>
      <p>
        {link === null
          ? t("This document is too large for a link. Download it instead.")
          : t("This link holds the whole document.")}
      </p>
      {link && <Copy label={t("Link")} value={link} rows={3} />}
      <h3>{t("Download")}</h3>
      <div class="row">
        <button type="button" onClick={() => download(fileName("carc"), text.value)}>
          {t("The text")}
        </button>
        <button type="button" onClick={() => void downloadPicture("png")}>
          {t("The board as PNG")}
        </button>
        <button type="button" onClick={() => void downloadPicture("svg")}>
          {t("The board as SVG")}
        </button>
      </div>
      <h3>{t("For a wiki or a forum")}</h3>
      <button type="button" class="reading" onClick={() => (dialog.value = "example")}>
        {t("Worked example")}
      </button>
    </>
  );
}

function WorkedExample(): JSX.Element {
  const markup = useSignal<Markup>("mediawiki");
  const example = useAnswer("example", () => ({ at: at.value, markup: markup.value }));
  const names: [Markup, string][] = [
    ["mediawiki", "MediaWiki"],
    ["bbcode", "BBCode"],
    ["markdown", "Markdown"],
  ];
  return (
    <>
      <div class="row">
        {names.map(([value, name]) => (
          <button
            key={value}
            type="button"
            class="chip"
            aria-pressed={markup.value === value}
            onClick={() => (markup.value = value)}
          >
            {name}
          </button>
        ))}
      </div>
      <Copy label={t("Worked example")} value={example?.text ?? ""} rows={10} />
      <p>{t("Upload these pictures under the same names:")}</p>
      {example?.pictures.map(({ name, svg }) => (
        <button key={name} type="button" class="reading" onClick={() => void downloadImage(name, svg)}>
          {name}
        </button>
      ))}
    </>
  );
}

function Drafts(): JSX.Element {
  const [drafts, setDrafts] = useState(allDrafts);
  return (
    <>
      <p class="small">{t("Drafts are kept in this browser only.")}</p>
      <ul class="lines">
        {drafts.map((draft) => {
          const title = /scenario\s+["“](.*)["”]/i.exec(draft.text)?.[1] ?? t("No title");
          const remove = (): void => {
            if (confirm(t("Delete “{title}” for good?", { title }))) deleteDraft(draft);
            setDrafts(allDrafts());
          };
          return (
            <li key={draft.key}>
              <button
                type="button"
                class="reading grow"
                aria-current={isOpen(draft)}
                onClick={() => openDocument(draft)}
              >
                {title}{" "}
                <span class="small">
                  {new Date(draft.savedAt).toLocaleString(language.value.code, {
                    dateStyle: "medium",
                    timeStyle: "short",
                  })}
                </span>
              </button>
              <IconButton
                icon="remove"
                label={t("Delete “{title}”", { title })}
                disabled={isOpen(draft)}
                onClick={remove}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
