// Where places and cards lie, in columns, rows and steps. The style sheet turns those into lengths.
// Places depend on the game and its rules alone, so they never move during a game.

import { readCard } from "./names.js";

const MOST_ACROSS = 12;
const WIDEST_FAN = 5;
const FACE_DOWN_STEP = 0.3;

/** Return the felt's measures, and each place's column `x` and row `y` by its id. */
export function arrange(places) {
  const of = (...kinds) => places.filter((place) => kinds.includes(place.kind));
  const slots = of("slot");
  if (slots.length) {
    const rows = slots.at(-1).row;
    const across = slots.length / rows;
    const spots = slots.map(({ id, row }, at) => [id, { x: at % across, y: row - 1 }]);
    return { measures: { across, rows }, spots: new Map(spots) };
  }
  const [left, homes, piles] = [of("stock", "waste", "cell"), of("foundation"), of("pile")];
  const across = Math.max(piles.length, Math.min(left.length + homes.length, MOST_ACROSS));
  const beside = Math.max(across - homes.length, 1);
  const rows = Math.max(Math.ceil(left.length / beside), 1);
  const spots = [
    ...left.map(({ id }, at) => [id, { x: at % beside, y: Math.floor(at / beside) }]),
    ...homes.map(({ id }, at) => [id, { x: across - homes.length + at, y: 0 }]),
    ...piles.map(({ id }, at) => [id, { x: (across - piles.length) / 2 + at, y: rows }]),
  ];
  // A pile has room for this many cards before they are squeezed: few columns are dealt long.
  const depth = Math.max(12, Math.ceil(52 / piles.length) + 3);
  return { measures: { across, rows, depth }, spots: new Map(spots) };
}

/** For each card of a place, how many `steps` along it lies, and whether it is wholly `buried`. */
export function spread({ kind, cards, fan = 1 }) {
  if (kind !== "pile") {
    const first = Math.max(cards.length - Math.min(fan, WIDEST_FAN), 0);
    return cards.map((_, at) => ({ steps: Math.max(at - first, 0), buried: at < first }));
  }
  let next = 0;
  return cards.map((card) => {
    const steps = next;
    next += readCard(card).name ? 1 : FACE_DOWN_STEP;
    return { steps, buried: false };
  });
}
