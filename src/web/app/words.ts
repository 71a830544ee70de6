// The app's words in the reader's language. They come from the `[app]` table of `src/languages/*.toml`.

import { signal } from "@preact/signals";
import type { Ruling } from "./protocol.ts";

interface Language {
  code: string;
  translation_note?: string;
  app?: Record<string, string>;
  rulings?: Record<string, string>;
}

/** Each language's name by its code. The build fills it in. */
declare const LANGUAGES: Record<string, string>;

export const languages: Record<string, string> = { en: "English", ...LANGUAGES };
export const language = signal<Language>({ code: "en" });

/** The first of these tags that there is a language for, or else English. */
export async function chooseLanguage(tags: readonly string[]): Promise<void> {
  const code = tags.map((tag) => tag.slice(0, 2).toLowerCase()).find((it) => Object.hasOwn(languages, it)) ?? "en";
  const file = code === "en" ? undefined : await fetch(`languages/${code}.json`).catch(() => undefined);
  language.value = file?.ok ? { ...((await file.json()) as Language), code } : { code: "en" };
  document.documentElement.lang = language.value.code;
}

/** English words in the chosen language, with each `{name}` filled in. */
export function t(english: string, values: Record<string, string | number> = {}): string {
  const words = language.value.app?.[english] ?? english;
  return words.replace(/\{(\w+)\}/g, (blank, name: string) => String(values[name] ?? blank));
}

export function translationOf(ruling: Ruling): string | undefined {
  return ruling.isDefault ? language.value.rulings?.[ruling.id] : undefined;
}
