// @ts-check
// The search. `src/search` has weighed every term, and this reads a query and adds up as it does.

/**
 * @typedef {Record<string, string | undefined>} Versions a text by language
 * @typedef {{link: string, text: Versions, page: Versions, standing?: Versions, note?: Versions, isSettled?: boolean, scenarios?: string[][]}} Shown
 * @typedef {{id: string, weights: Record<string, number>, meetings: string[], shown: Shown}} Entry
 * @typedef {{phrases: Record<string, string>, expansions: string[], maxPartial: number}} End
 * @typedef {{stems: Map<string, string>, phrases: Map<string, string>, entries: Entry[], expansions: string[], maxPartial: number}} Index
 */

const siteRoot = document.documentElement.dataset.root ?? "";

/** @returns {Promise<Index>} */
async function loadIndex() {
  /** @type {{stems?: [string, string][], entry?: Entry, end?: End}[]} */
  const records = [];
  Reflect.set(window, "casebookIndex", records);
  let end;
  for (let number = 0; !end; number++) {
    await new Promise((onload, onerror) =>
      document.head.append(make("script", { src: `${siteRoot}search/${number}.js`, onload, onerror })),
    );
    end = records.at(-1)?.end;
  }
  const [stems, entries] = [new Map(records.flatMap((it) => it.stems ?? [])), records.flatMap((it) => it.entry ?? [])];
  return { ...end, phrases: new Map(Object.entries(end.phrases)), stems, entries };
}

/**
 * Whether two words differ by one letter, or by two that have changed places.
 * @param {string} one
 * @param {string} other
 * @returns {boolean}
 */
function isSlip(one, other) {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const [a, b] = [one.slice(same), other.slice(same)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || isSwap;
}

/**
 * An unknown word may be a known one with an ending, two joined, the start of one, or a slip of the pen.
 * @param {Index} index
 * @param {string} word
 * @returns {string[]}
 */
function stemsOf({ stems }, word) {
  const own = stems.get(word);
  if (own !== undefined) return [own];
  if (word.length < 3 || /\d/.test(word)) return [];
  const known = (/** @type {string} */ part) => (part.length >= 3 && stems.get(part)) || "";
  const cuts = [];
  for (let at = Math.min(word.length, 40) - 1; at >= 3; at--) cuts.push([word.slice(0, at), word.slice(at)]);
  const withEnding = cuts.find(([root, end]) => known(root) && end.length <= Math.min(3, root.length - 2));
  if (withEnding) return [known(withEnding[0])];
  const compound = cuts
    .map(([one, other]) => [known(one), known(other) || known(other.replace(/^s/, ""))])
    .find((it) => it.every(Boolean));
  if (compound) return compound;
  const words = [...stems];
  const near = words.find(([it]) => it.startsWith(word)) ?? words.find(([it]) => word.length >= 5 && isSlip(it, word));
  return near ? [near[1]] : [];
}

/**
 * A text's terms, each once and in order, and whether it is a list of keywords and no question.
 * @param {Index} index
 * @param {string} text
 * @returns {{terms: string[], isKeywords: boolean}}
 */
function readQuery(index, text) {
  const words =
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const found = words.map((word) => stemsOf(index, word));
  const [stems, terms] = [found.flat().filter(Boolean), /** @type {Set<string>} */ (new Set())];
  while (stems.length > 0) {
    let length = Math.min(stems.length, 16);
    while (length > 1 && !index.phrases.has(stems.slice(0, length).join(" "))) length--;
    const phrase = stems.splice(0, length).join(" ");
    terms.add(index.phrases.get(phrase) ?? phrase);
  }
  return { terms: [...terms].sort(), isKeywords: found.every((it) => it[0]) };
}

/**
 * @param {Index} index
 * @param {string} text in lower case
 * @returns {Entry[]} the best first
 */
function findEntries(index, text) {
  const byId = index.entries.filter((it) => text.includes(".") && it.id.includes(text));
  if (byId.length > 0) return byId.sort((one, other) => Number(one.id !== text) - Number(other.id !== text));
  const { terms, isKeywords } = readQuery(index, text);
  const scored = index.entries.map((entry) => {
    const weights = terms.filter((term) => Object.hasOwn(entry.weights, term)).map((term) => entry.weights[term]);
    return { entry, count: weights.length, score: weights.reduce((sum, it) => sum + it, 0) * (weights.length + 1) };
  });
  const ranked = scored.sort((one, other) => other.score - one.score);
  if (terms.length === 2 && terms.every((term) => index.expansions.includes(term)) && !text.includes("?")) {
    return ranked.map((it) => it.entry).filter((it) => it.meetings.includes(terms.join(" ")));
  }
  const partial = isKeywords && ranked.some((it) => it.count === terms.length) ? 0 : index.maxPartial;
  return ranked
    .filter((it, rank) => it.count > 0 && (rank < partial || it.count === terms.length))
    .map((it) => it.entry);
}

/**
 * A result, with the scenarios whose titles have most of the query's terms.
 * @param {Index} index
 * @param {Entry} entry
 * @param {string[]} terms
 * @returns {HTMLElement}
 */
function resultItem(index, { id, shown }, terms) {
  const own = (/** @type {Versions | undefined} */ versions) => versions?.[language] ?? versions?.en ?? "";
  const doubt = shown.isSettled === false ? "unsettled" : "";
  const item = make("li", { className: doubt });
  item.dataset.id = id;
  if (shown.standing) item.append(make("span", { className: `standing ${doubt}`, textContent: own(shown.standing) }));
  item.append(
    make("a", { className: "words", href: siteRoot + shown.link, textContent: own(shown.text) }),
    make("p", { className: "meta", textContent: [own(shown.page), id, own(shown.note)].filter(Boolean).join(" · ") }),
  );
  const fits = (/** @type {string[]} */ [, title]) => {
    const has = readQuery(index, title).terms;
    return terms.length > 1 && terms.filter((term) => has.includes(term)).length > terms.length * 0.7;
  };
  for (const [link, title] of (shown.scenarios ?? []).filter(fits).slice(0, 2)) {
    item.append(make("a", { className: "scenario", href: siteRoot + link, textContent: title }));
  }
  return item;
}

/** @param {HTMLInputElement} input */
function addSearch(input) {
  const [results, found, list] = ["#results", "#found", "#results ol"].map((it) => all(document, it)[0]);
  const choices = /** @type {HTMLSelectElement[]} */ (all(document, "#picker select"));
  /** @type {Promise<Index> | undefined} */
  let loading;

  async function search() {
    const index = input.value.trim() ? await (loading ??= loadIndex()) : undefined;
    const text = input.value.trim().toLowerCase();
    results.hidden = !text;
    document.body.classList.toggle("searching", !results.hidden);
    if (!index || !text) return;
    const [entries, { terms }] = [findEntries(index, text), readQuery(index, text)];
    list.replaceChildren(...entries.map((entry) => resultItem(index, entry, terms)));
    found.textContent =
      entries.length > 0 ? say("{0} found", entries.length) : say("Nothing was found. Try other words.");
  }

  /** The address keeps the search, so that it can be linked to and Back returns to it. */
  const remember = () =>
    history.replaceState(null, "", input.value ? `#q=${encodeURIComponent(input.value)}` : location.pathname);
  const followAddress = () => {
    input.value = new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
    void search();
  };

  input.ariaLabel = input.placeholder = say("Ask a question about the rules");
  input.addEventListener("input", () => {
    choices.forEach((choice) => (choice.value = ""));
    void search();
  });
  input.addEventListener("change", remember);
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    // This puts a phone's keyboard away.
    input.blur();
  });
  for (const choice of choices) {
    choice.addEventListener("change", () => {
      input.value = choices
        .map((it) => it.value)
        .filter(Boolean)
        .join(" + ");
      remember();
      void search();
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === input || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
  });
  window.addEventListener("hashchange", followAddress);
  all(document, ".finder, #picker").forEach((it) => (it.hidden = false));
  if (location.hash.startsWith("#q=")) followAddress();
}

addSearch(/** @type {HTMLInputElement} */ (all(document, "#search")[0]));
