"use strict";
// Everything from the run is set as text, never as markup.
const game = JSON.parse(document.getElementById("game").textContent);
const $ = (id) => document.getElementById(id);
const MILLISECONDS_A_STEP = game.kind === "ligretto" ? 450 : 800;
// A bare number is a count in a solitaire, and in a user's game a card without a suit.
const CARD = game.kind === "other" ? /^()(\w{1,2}[♣♦♥♠]|\d{1,2}|[AJQK])$/ : /^(\(?)(\w{1,2}[♣♦♥♠])\)?$/;
let steps = [];
let at = 0;
let timer = null;

function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

function face(card, marked) {
  const mark = marked ? " marked" : "";
  if (!card || !card[1]) return element("div", "card empty" + mark);
  const [colour, value] = card;
  return element("div", `card ${colour}${mark}`, value, element("small", "", colour));
}

function rowPile(top, covered, marked) {
  const edges = covered.map(([colour, value]) => element("div", `card covered ${colour}`, value));
  return element("div", "", ...edges, face(top, marked));
}

function slot(card, caption, classes = "") {
  return element("div", "slot " + classes, card, element("span", "", caption));
}

function area(title, note, slots, classes = "") {
  const heading = element("h2", "", title, element("span", "", note));
  return element("section", "area " + classes, heading, element("div", "cards", ...slots));
}

function seatArea(seat, classes) {
  const [name, row, stackLeft, stackTop, handCard, handLeft, laid, doing, moving, covered, target] = seat;
  const shown = (card, count, marked) =>
    card || !count ? face(card, marked) : element("div", "card back");
  const slots = [
    slot(shown(stackTop, stackLeft, moving === "stack"), "stack", "stack"),
    ...row.map((card, index) => slot(rowPile(card, covered[index], [moving, target].includes(index)), "row")),
    slot(shown(handCard, handLeft, moving === "hand"), "hand", "hand"),
  ];
  if (!stackTop && stackLeft) slots[0].firstChild.append(stackLeft);
  const note = `${laid} laid, ${stackLeft} on the stack, ${handLeft} in hand`;
  const made = area(name, note, slots, classes);
  made.append(element("div", "caption doing", doing || "\u00a0"));
  return made;
}

function drawLigretto(step) {
  const [piles, ...seats] = step.pieces;
  const slots = piles.map(([top, holder], index) =>
    slot(face(top, index === step.pile || holder !== null), holder ?? index + 1),
  );
  return [
    ...seats.map((seat, index) => seatArea(seat, index === step.seat ? "acting " + step.weight : "")),
    area("Piles", piles.length ? "" : "none yet", slots),
  ];
}

function cell(text, marked) {
  // A face-down card that is shown stands in round brackets, and an empty foundation in square ones.
  const [, faceDown, card] = text.match(CARD) ?? [];
  if (card) {
    const classes = [/[♦♥]/.test(card) && "warm", faceDown && "back", marked && "marked"];
    return element("div", ["card", ...classes.filter(Boolean)].join(" "), card);
  }
  if (/^\[.\]$/.test(text)) return element("div", "card empty words", text[1]);
  if (/^[#?]+$/.test(text)) return element("div", "card back");
  return text === "--" ? element("div", "card empty") : element("div", "words", text);
}

function drawGrid(step) {
  const [seen, revealed] = step.pieces;
  const [before] = steps[Math.max(at - 1, 0)].pieces;
  const moved = new Set(seen.flatMap((row, y) => row.filter((text, x) => text !== before[y]?.[x])));
  const rows = $("reveal").checked ? revealed : seen;
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const grid = element("div", "grid");
  grid.style.setProperty("--columns", columns);
  grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
  rows.forEach((row) => {
    if (!row.some(Boolean)) return grid.append(element("div", "break"));
    for (let x = 0; x < columns; x++) grid.append(cell(row[x] ?? "", moved.has(row[x])));
  });
  return [grid];
}

const skipped = (step) => $("brief").checked && ["detail", "routine"].includes(step.weight);

function find(direction, wanted = (step) => !skipped(step)) {
  for (let index = at + direction; steps[index]; index += direction) {
    if (wanted(steps[index])) return index;
  }
  return null;
}

const nextNotable = () => find(1, (step) => step.weight === "notable");

function show(index) {
  if (index === null) return stop();
  const log = $("log");
  log.children[at]?.removeAttribute("aria-current");
  at = index;
  const step = steps[at];
  const line = log.children[at];
  line.setAttribute("aria-current", "step");
  log.scrollTop = line.offsetTop - log.clientHeight / 2;
  $("position").value = at;
  $("now").className = step.weight;
  $("now").replaceChildren(element("b", "", step.when), step.text);
  if (at === steps.length - 1) $("now").append(" ", game.chapters[$("chapter").selectedIndex].outcome);
  $("table").replaceChildren(...(game.kind === "ligretto" ? drawLigretto : drawGrid)(step));
  $("back").disabled = find(-1) === null;
  $("forward").disabled = find(1) === null;
  $("notable").disabled = nextNotable() === null;
}

function fillLog() {
  const lines = document.createDocumentFragment();
  steps.forEach((step, index) => {
    const line = element("li", step.weight, element("b", "", step.when), element("span", "", step.text));
    line.hidden = skipped(step);
    line.onclick = () => go(index);
    lines.append(line);
  });
  $("log").replaceChildren(lines);
}

function openChapter() {
  const chapter = game.chapters[$("chapter").selectedIndex];
  steps = chapter.steps.map(([when, text, weight, seat, pile, ...pieces]) => (
    { when, text, weight, seat, pile, pieces: pieces.map((piece) => game.pieces[piece]) }
  ));
  $("position").max = steps.length - 1;
  $("outcome").textContent = chapter.outcome;
  $("reveal-option").hidden = game.kind === "ligretto" || steps[0].pieces[0] === steps[0].pieces[1];
  $("table").hidden = game.kind === "other" && !steps.some((step) => step.pieces[0].length);
  fillLog();
  go(0);
}

function stop() {
  clearInterval(timer);
  timer = null;
  $("play").textContent = "Play";
}

// The address keeps the place, so that a moment can be bookmarked or sent on. A frame has none.
function go(index) {
  stop();
  show(index);
  if (window === top) history.replaceState(null, "", `#${$("chapter").selectedIndex}/${at}`);
}

function togglePlay() {
  if (timer) return go(at);
  if (find(1) === null) show(0);
  $("play").textContent = "Pause";
  timer = setInterval(() => show(find(1)), MILLISECONDS_A_STEP);
}

const actions = {
  ArrowLeft: () => go(find(-1)),
  ArrowRight: () => go(find(1)),
  Home: () => go(0),
  End: () => go(steps.length - 1),
  " ": togglePlay,
  n: () => go(nextNotable()),
};
$("back").onclick = actions.ArrowLeft;
$("forward").onclick = actions.ArrowRight;
$("notable").onclick = actions.n;
$("play").onclick = togglePlay;
$("position").oninput = (event) => go(Number(event.target.value));
$("chapter").onchange = openChapter;
$("reveal").onchange = () => show(at);
$("brief").onchange = () => {
  fillLog();
  show(at);
};
document.onkeydown = (event) => {
  const ownKey = event.target.matches(event.key === " " ? "button, input, select" : "select");
  if (!actions[event.key] || ownKey || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[event.key]();
};

const [chapter, step] = location.hash.slice(1).split("/").map(Number);
$("chapter").selectedIndex = game.chapters[chapter] ? chapter : 0;
openChapter();
if (steps[step]) go(step);
