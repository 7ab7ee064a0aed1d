// Which step is shown, and the controls that move it.
import { motionIsWelcome } from "../table/motion.js";
import { followAddress, keepPlace } from "./address.js";
import { byId } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { layOut, onNewRoom, say } from "./layout.js";
import { Log } from "./log.js";
import { game, isMinor, isNotable, isStall, stepsOf } from "./story.js";
import { viewOf } from "./views.js";

const MILLISECONDS_A_STEP = game.kind === "ligretto" ? 450 : 800;
const LONGEST_GLIDE = 250;

const log = new Log(byId("log"), go);
let chapter = null;
let steps = [];
let view = null;
let at = 0;
let timer = null;

const skipped = (step) => byId("brief").checked && isMinor(step);
const pause = () => MILLISECONDS_A_STEP / byId("speed").value;

function find(direction, wanted = (step) => !skipped(step)) {
  for (let index = at + direction; steps[index]; index += direction) {
    if (wanted(steps[index])) return index;
  }
  return null;
}

// Each button that moves, by its id: its key, and the step that it leads to.
const MOVES = {
  back: ["arrowleft", () => find(-1)],
  forward: ["arrowright", () => find(1)],
  "previous-notable": ["p", () => find(-1, isNotable)],
  "next-notable": ["n", () => find(1, isNotable)],
  "previous-stall": ["a", () => find(-1, isStall)],
  "next-stall": ["s", () => find(1, isStall)],
};
const moves = Object.entries(MOVES)
  .map(([id, [key, target]]) => ({ button: byId(id), key, target }))
  .filter(({ button }) => button);

function show(index) {
  const glides = index === find(1) && motionIsWelcome();
  at = index;
  const step = steps[at];
  say(step);
  view.draw(step, {
    before: steps[Math.max(at - 1, 0)],
    reveal: byId("reveal").checked,
    glide: glides ? Math.min(LONGEST_GLIDE, pause() * 0.8) : 0,
  });
  log.show(at, byId("ahead").checked);
  byId("position").value = at;
  byId("position").setAttribute("aria-valuetext", `${at} of ${steps.length - 1}`);
  // A button that is truly disabled would drop the focus.
  for (const { button, target } of moves) button.setAttribute("aria-disabled", target() === null);
  keepPlace(chapter, at);
}

function go(index) {
  stop();
  if (index !== null) show(index);
}

/** A place that does not exist opens at a deal, which gives nothing away. */
function open(number, index = 0) {
  if (!game.chapters[number]) return open(0);
  if (number !== chapter) {
    chapter = byId("chapter").selectedIndex = number;
    steps = stepsOf(chapter);
    at = steps.length;
    byId("position").max = steps.length - 1;
    view = viewOf(steps);
    byId("reveal-option").hidden = !view.hides;
    byId("onward").hidden = chapter === game.chapters.length - 1;
    layOut(view, steps);
    log.open(steps, skipped);
  }
  go(steps[index] ? index : 0);
}

function turnChapter(by) {
  if (game.chapters[chapter + by]) open(chapter + by);
}

function stop() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = "Play";
  byId("now").setAttribute("aria-live", "polite");
}

function playOn() {
  clearTimeout(timer);
  if (find(1) === null) return stop();
  timer = setTimeout(() => {
    show(find(1) ?? at);
    playOn();
  }, pause());
}

function togglePlay() {
  if (timer) return stop();
  if (find(1) === null) show(0);
  byId("play").textContent = "Pause";
  byId("now").setAttribute("aria-live", "off");
  playOn();
}

function changeSpeed(by) {
  const speed = byId("speed");
  if (speed.options[speed.selectedIndex + by]) speed.selectedIndex += by;
  if (timer) playOn();
}

for (const { button, target } of moves) button.onclick = () => go(target());
byId("play").onclick = togglePlay;
byId("onward").onclick = () => {
  turnChapter(1);
  byId("play").focus(); // this button is gone
};
byId("position").oninput = (event) => go(Number(event.target.value));
byId("chapter").onchange = (event) => open(event.target.selectedIndex);
byId("speed").onchange = () => changeSpeed(0);
byId("reveal").onchange = byId("ahead").onchange = () => show(at);
byId("brief").onchange = () => {
  log.open(steps, skipped);
  show(at);
};
listenForKeys({
  ...Object.fromEntries(moves.map(({ key, target }) => [key, () => go(target())])),
  " ": togglePlay,
  home: () => go(0),
  end: () => go(steps.length - 1),
  "[": () => turnChapter(-1),
  "]": () => turnChapter(1),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
});
followAddress(open);
onNewRoom(() => {
  layOut(view, steps);
  show(at);
});
