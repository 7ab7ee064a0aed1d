// Sizes are chosen once for a chapter and a screen, so that nothing jumps from step to step.
import { byId } from "./dom.js";

const WIDEST_CARD = 84;
const NARROWEST_CARD = 27;
const LONGEST_MEASURED = 8;

export function say(step) {
  byId("when").textContent = step.when;
  byId("text").textContent = step.text;
  byId("now").className = step.weight;
  byId("ending").hidden = !step.ending;
  byId("outcome").textContent = step.ending?.outcome ?? "";
  byId("match").textContent = step.ending?.match ?? "";
}

function makeRoomForWords(steps) {
  const telling = byId("telling");
  telling.style.height = "";
  const byLength = [...steps].sort((a, b) => b.text.length - a.text.length);
  const bold = byLength.filter((step) => step.weight === "notable");
  const longest = [byLength, bold].flatMap((some) => some.slice(0, LONGEST_MEASURED));
  const heights = [...longest, steps.at(-1)].map((step) => {
    say(step);
    return telling.offsetHeight;
  });
  telling.style.height = `${Math.max(...heights) + 1}px`;
}

const heightOfRoom = () => parseFloat(getComputedStyle(byId("stage")).minHeight);

/** Give the view the largest cards with which the table and its controls fit the screen. */
export function layOut(view, steps) {
  makeRoomForWords(steps);
  byId("ending").hidden = true;
  const [stage, table] = [byId("stage"), byId("table")];
  const room = heightOfRoom() + 1;
  const overflows = (part) => part.scrollWidth > part.clientWidth;
  let [best, tooWide] = [view.narrowest ?? NARROWEST_CARD, WIDEST_CARD + 1];
  while (tooWide - best > 1) {
    const width = Math.floor((best + tooWide) / 2);
    view.resize(width);
    if (stage.offsetHeight <= room && !overflows(table.firstChild)) best = width;
    else tooWide = width;
  }
  view.resize(best);
}

/** A phone also reports a resize whenever scrolling hides its bars, which leaves the room as it is. */
export function onNewRoom(action) {
  const measure = () => `${document.documentElement.clientWidth} ${heightOfRoom()}`;
  let room = measure();
  addEventListener("resize", () => {
    if (measure() === room) return;
    action();
    room = measure();
  });
}
