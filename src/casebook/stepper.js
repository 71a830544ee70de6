// @ts-check
// Stepping through a scenario, and zooming its board.

/**
 * Whether a step lies in one of the runs, which are written as in "0-2 5-5".
 * @param {string} runs
 * @param {number} step
 * @returns {boolean}
 */
function isIn(runs, step) {
  return runs.split(" ").some((run) => {
    const [first, last] = run.split("-").map(Number);
    return first <= step && step <= last;
  });
}

/**
 * Lets a board that is too large for its frame be zoomed. The result scrolls to the cells of the present step.
 * @param {HTMLElement} table
 * @returns {() => void}
 */
function addZoom(table) {
  const board = /** @type {SVGSVGElement} */ (table.querySelector(".board"));
  const { width, height } = board.viewBox.baseVal;
  const [largestPlain, mostZoom] = [350, 8];
  let [zoom, fitted] = [1, 0];

  function revealMark() {
    const mark = all(board, ".marked, .refused").find((it) => !it.closest(".off"));
    if (!mark || zoom === 1) return;
    const [cell, frame] = [mark, table].map((it) => it.getBoundingClientRect());
    table.scrollBy(
      (cell.left + cell.right - frame.left - frame.right) / 2,
      (cell.top + cell.bottom - frame.top - frame.bottom) / 2,
    );
  }

  /** @type {(label: string, sign: string, factor: number) => HTMLElement} */
  const button = (label, sign, factor) => {
    const element = make("button", { type: "button", textContent: sign, ariaLabel: label });
    element.addEventListener("click", () => {
      if (zoom === 1) {
        const drawn = board.getBoundingClientRect();
        fitted = Math.min(drawn.width, (drawn.height * width) / height);
      }
      zoom = Math.min(Math.max(zoom * factor, 1), mostZoom);
      table.classList.toggle("zoomed", zoom > 1);
      board.style.width = zoom > 1 ? `${fitted * zoom}px` : "";
      revealMark();
    });
    return element;
  };

  if (Math.max(width, height) > largestPlain) {
    const buttons = make("div", { className: "zoom" });
    buttons.append(button(say("Zoom out"), "−", 0.5), button(say("Zoom in"), "+", 2));
    all(table.parentElement ?? table, ".scores")[0].before(buttons);
    table.tabIndex = 0;
  }
  return revealMark;
}

/**
 * Gives a played scenario its controls.
 * @param {HTMLElement} play
 */
function addStepper(play) {
  const [steps, scores, layers] = [".steps > li", ".scores b", "[data-steps]"].map((it) => all(play, it));
  const [source] = all(play.closest(".case") ?? play, ".source");
  const lines = all(source, ".line");
  const last = steps.length - 1;
  const back = make("button", { type: "button", className: "back", textContent: say("Back") });
  const next = make("button", { type: "button", className: "next", textContent: say("Next") });
  const slider = make("input", { type: "range", min: "0", max: String(last), ariaLabel: say("Step") });
  const counter = make("span", {});
  const controls = make("div", { className: "controls" });
  const [table] = all(play, ".table");
  const revealMark = addZoom(table);
  let current = Number(play.dataset.step);

  /** @type {(step: number) => string[]} */
  const scoresAt = (step) => (steps[Math.max(step, 0)].dataset.scores ?? "").split(" ");

  /** @param {number} wanted */
  function show(wanted) {
    current = Math.min(Math.max(wanted, 0), last);
    steps.forEach((step, index) => (step.hidden = index !== current));
    layers.forEach((layer) => layer.classList.toggle("off", !isIn(layer.dataset.steps ?? "", current)));
    lines.forEach((line) => line.classList.toggle("now", line.dataset.line === steps[current].dataset.line));
    scoresAt(current).forEach((score, seat) => {
      scores[seat].textContent = score;
      scores[seat].classList.toggle("changed", score !== scoresAt(current - 1)[seat]);
    });
    // A button that is really disabled would drop the keyboard's focus.
    back.ariaDisabled = String(current === 0);
    next.ariaDisabled = String(current === last);
    slider.value = String(current);
    slider.ariaValueText = counter.textContent = say("{0} of {1}", current + 1, last + 1);
    revealMark();
  }

  /** Scrolls the source, and never the page, so that the buttons stay under the finger. */
  function revealLine() {
    const line = all(source, ".now").at(0);
    const top = line ? line.offsetTop - source.scrollTop : 0;
    if (top < 0 || top > source.clientHeight - 40) source.scrollTop += top - source.clientHeight / 2;
  }

  /** @param {number} step */
  function go(step) {
    show(step);
    revealLine();
  }

  back.addEventListener("click", () => go(current - 1));
  next.addEventListener("click", () => go(current + 1));
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  controls.addEventListener("keydown", (event) => {
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(target);
  });
  const stepOfLine = new Map(steps.map((step, index) => [step.dataset.line, index]));
  for (const line of lines) {
    const step = stepOfLine.get(line.dataset.line);
    if (step === undefined) continue;
    line.classList.add("stop");
    line.addEventListener("click", () => show(step));
  }

  controls.append(back, next, slider, counter);
  table.after(controls);
  all(play, ".steps")[0].ariaLive = "polite";
  play.classList.add("live");
  show(current);
  if (current > 0) requestAnimationFrame(revealLine);
}

all(document, ".play").forEach(addStepper);
