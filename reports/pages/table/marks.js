// A mark is a route with a `kind`. "last" has been made; the others are still to make, and get an
// arrow. Each of those has a line and a sign of its own, so that none depends on colour.

const KINDS = {
  last: { words: "just moved" },
  hint: { words: "the hint", sign: "M0-5V1M0 5v.1", bend: 1 },
  mistake: { words: "the move played", sign: "M-4-4L4 4M4-4L-4 4", bend: -1 },
  better: { words: "the better move", sign: "M-5 0L-1.5 4L5-4", bend: 1 },
};

const SMALL = 56; // pixels; as in cards.css

export function markWords(kind) {
  return KINDS[kind].words;
}

/** The elements of the cards that a mark is about, lowest first. `cardsIn` gives a place's. */
export function markedCards({ kind, card, from, to, count = 1 }, cardsIn) {
  const cards = cardsIn(kind === "last" ? to : from);
  // Of the cards that a turn brings, only the top one can be played.
  if (!card) return cards.slice(kind === "last" ? -1 : -count);
  const lowest = cards.findIndex((element) => element.dataset.card === card);
  return lowest < 0 ? [] : cards.slice(lowest);
}

/** A point of a card or place that hides no index, as it rests on the felt even while it glides.
 *  `side` keeps two kinds of mark apart on one card. */
function anchor(element, felt, side) {
  const { offsetWidth: width, offsetHeight: height, nextElementSibling: next } = element;
  const showing = next?.matches(".ct-card") ? next.offsetTop - element.offsetTop : 0;
  const point = { x: (0.5 + 0.22 * side) * width, y: 0.8 * height };
  if (showing) Object.assign(point, { x: (width < SMALL ? 1.1 : 0.82) * width, y: (0.5 + 0.25 * side) * showing });
  else if (width < SMALL && element.matches(".ct-card")) point.y = height;
  for (let inner = element; inner && inner !== felt; inner = inner.offsetParent) {
    point.x += inner.offsetLeft;
    point.y += inner.offsetTop;
  }
  return point;
}

function badge(kind) {
  return `<circle class="ct-tip" r="11"/><path class="ct-tick" d="${KINDS[kind].sign}"/>`;
}

/** The sign at the start of a kind's arrow, as SVG for a legend. */
export function legendSign(kind) {
  return `<svg class="ct-legend" data-arrow="${kind}" viewBox="-12 -12 24 24" aria-hidden="true">${badge(kind)}</svg>`;
}

function flight(a, b, bend, size) {
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const bow = (bend * Math.min(0.2 * length + 14, 50)) / length;
  const via = { x: (a.x + b.x) / 2 + bow * (b.y - a.y), y: (a.y + b.y) / 2 - bow * (b.x - a.x) };
  const curve = `M${a.x} ${a.y}Q${via.x} ${via.y} ${b.x} ${b.y}`;
  const angle = (Math.atan2(b.y - via.y, b.x - via.x) * 180) / Math.PI;
  return `<path class="ct-casing" d="${curve}" stroke-width="${5.6 * size}"/><path class="ct-shaft" d="${curve}"/>
    <path class="ct-tip" d="M8 0L-9 9L-5 0L-9-9Z" transform="translate(${b.x} ${b.y}) rotate(${angle}) scale(${size})"/>`;
}

function arrow({ kind, start, end }, felt) {
  const { bend } = KINDS[kind];
  const from = anchor(start, felt, bend);
  const size = Math.min(Math.max(start.offsetWidth / 70, 0.65), 1.15);
  return `<g data-arrow="${kind}" stroke-width="${3.2 * size}">
    ${end ? flight(from, anchor(end, felt, bend), bend, size) : ""}
    <g transform="translate(${from.x} ${from.y}) scale(${size})">${badge(kind)}</g>
  </g>`;
}

/** Fill an SVG that covers the felt with arrows, each `{kind, start, end}` between two elements.
 *  One without an end is only its sign. */
export function drawArrows(svg, arrows, felt) {
  if (arrows.length) svg.setAttribute("viewBox", `0 0 ${felt.offsetWidth} ${felt.offsetHeight}`);
  svg.innerHTML = arrows.map((each) => arrow(each, felt)).join("");
}
