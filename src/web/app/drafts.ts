// Documents that this browser keeps. Each has a key of its own, so that no tab or link overwrites another's.

import type { Contents } from "./link.ts";

const PREFIX = "carc.draft.";
/** The draft that this tab has open. It survives a reload. */
const CURRENT = "carc.current";

export interface Draft extends Contents {
  key: string;
  savedAt: number;
}

/** The open draft's key, and what this tab last saw under it. */
let current: { key: string; stored: string | null } | undefined;

function read(key: string): Draft[] {
  try {
    const { text, rules, savedAt } = JSON.parse(localStorage.getItem(key) ?? "") as Draft;
    return typeof text === "string" ? [{ key, text, rules: [rules[0], rules[1]], savedAt }] : [];
  } catch {
    return [];
  }
}

/** The newest first. A browser that forbids storage has none. */
export function allDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(read).sort((one, other) => other.savedAt - one.savedAt);
  } catch {
    return [];
  }
}

export function lastDraft(): Draft | undefined {
  const all = allDrafts();
  return all.find((draft) => draft.key === sessionStorage.getItem(CURRENT)) ?? all[0];
}

export function isOpen(draft: Draft): boolean {
  return draft.key === current?.key;
}

function isSame(one: Contents, other: Contents): boolean {
  return one.text === other.text && one.rules.every((rules, side) => rules === other.rules[side]);
}

/** From now on changes go to a new draft, or to one that has these very contents. */
export function beginDraft(contents: Contents): void {
  const same = allDrafts().find((draft) => isSame(draft, contents));
  current = same && { key: same.key, stored: localStorage.getItem(same.key) };
}

/** Tells whether the browser kept it. If another tab has changed the draft meanwhile, both versions stay. */
export function saveDraft(contents: Contents): boolean {
  try {
    const isOwn = current && localStorage.getItem(current.key) === current.stored;
    const key = isOwn && current ? current.key : PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
    const isUnchanged = read(key).some((draft) => isSame(draft, contents));
    if (!isUnchanged) localStorage.setItem(key, JSON.stringify({ ...contents, savedAt: Date.now() }));
    current = { key, stored: localStorage.getItem(key) };
    sessionStorage.setItem(CURRENT, key);
    return true;
  } catch {
    return false;
  }
}

export function deleteDraft(draft: Draft): void {
  localStorage.removeItem(draft.key);
}
