// Sizes are chosen once for a chapter and a screen, so that nothing jumps from step to step.
import { byId } from "./dom.js";

const WIDEST_CARD = 84;
const NARROWEST_CARD = 27;
const LONGEST_MEASURED = 8;

export function say(step) {
  byId("when").textContent = step.when;
  byId("text").textContent = step.text;
  byId("now").className = step.weight;
}

function makeRoomForWords(steps) {
  const now = byId("now");
  now.style.height = "";
  const byLength = [...steps].sort((a, b) => b.text.length - a.text.length);
  const bold = byLength.filter((step) => step.weight === "notable");
  const longest = [byLength, bold].flatMap((some) => some.slice(0, LONGEST_MEASURED));
  const heights = longest.map((step) => {
    say(step);
    return now.offsetHeight;
  });
  now.style.height = `${Math.max(...heights) + 1}px`;
}

/** Give the view the largest cards with which the table and its controls fit the screen. */
export function layOut(view, steps) {
  makeRoomForWords(steps);
  byId("ending").hidden = true;
  const [stage, table] = [byId("stage"), byId("table")];
  const room = parseFloat(getComputedStyle(stage).minHeight) + 1;
  const overflows = (part) => part.scrollWidth > part.clientWidth;
  for (let width = WIDEST_CARD; width >= (view.narrowest ?? NARROWEST_CARD); width--) {
    view.resize(width);
    if (stage.offsetHeight <= room && !overflows(table.firstChild)) return;
  }
}
