// @ts-check
// What every page does first: it takes the reader's language. `layout.rs` joins the three scripts into casebook.js.
// They only show and hide what the pages hold, and never turn text into markup.

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

const languages = /** @type {{casebookLanguages: Record<string, {name: string, words: Record<string, string>}>}} */ (
  /** @type {unknown} */ (window)
).casebookLanguages;
const LANGUAGE_KEY = "carc.casebook.language";

/**
 * The one that the reader has chosen, or else the browser's, unless the casebook was written for one.
 * @returns {string}
 */
function chooseLanguage() {
  const page = document.documentElement;
  const browsers = "followsBrowser" in page.dataset ? navigator.languages.map((tag) => tag.split("-")[0]) : [];
  try {
    browsers.unshift(localStorage.getItem(LANGUAGE_KEY) ?? "");
  } catch {
    // The browser keeps nothing for this site.
  }
  return browsers.find((code) => Object.hasOwn(languages, code)) ?? page.lang;
}

const language = chooseLanguage();

/**
 * The script's own words in the reader's language.
 * @param {string} english
 * @param {...number} values for `{0}` and onward
 * @returns {string}
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the other two scripts call it
function say(english, ...values) {
  return languages[language].words[english].replace(/\{(\d)\}/g, (_, at) => String(values[Number(at)]));
}

function translatePage() {
  document.documentElement.lang = language;
  for (const element of all(document, "[data-in]")) {
    const line = element.dataset.in?.split("\n").find((it) => it.startsWith(`${language} `));
    if (line) element.textContent = line.slice(language.length + 1);
  }
  const choice = /** @type {HTMLSelectElement} */ (all(document, "#language")[0]);
  for (const [code, { name }] of Object.entries(languages)) {
    choice.append(make("option", { value: code, text: code.toUpperCase(), title: name, selected: code === language }));
  }
  choice.hidden = false;
  choice.addEventListener("change", () => {
    localStorage.setItem(LANGUAGE_KEY, choice.value);
    location.reload();
  });
}

/** A link to a scenario keeps working when the scenario has moved to a later page of its ruling. */
function followMovedScenario() {
  const holder = all(document, "[data-holds]").find((it) =>
    it.dataset.holds?.split(" ").includes(location.hash.slice(1)),
  );
  if (holder && location.hash) location.replace((holder.getAttribute("href") ?? "") + location.hash);
}

translatePage();
followMovedScenario();
