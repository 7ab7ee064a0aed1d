// The cards' faces, as SVG in a box of 100 by 140. Nothing here depends on a font.

// Each suit fills the square from -10 to 10.
const SUITS = {
  C: `M-3.2-1.9A4.8 4.8 0 1 1 3.2-1.9A4.8 4.8 0 1 1 .8 4.3C1.1 7.2 2.2 8.9 4 10H-4C-2.2 8.9-1.1 7.2-.8 4.3A4.8 4.8 0 1 1-3.2-1.9Z`,
  D: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
  H: "M0 9.5C-3 5-9.3 1-9.3-4C-9.3-10-1.6-10.6 0-4.8C1.6-10.6 9.3-10 9.3-4C9.3 1 3 5 0 9.5Z",
  S: "M0-10.3C3-5.5 9.2-2.5 9.2 2.2C9.2 7 3 7.8 .8 4C1 7 2.2 8.9 4 10H-4C-2.2 8.9-1 7-.8 4C-3 7.8-9.2 7-9.2 2.2C-9.2-2.5-3-5.5 0-10.3Z",
};

// Each rank is one stroke, 22 high and centred on x = 0.
const RANKS = {
  A: "M-8 22L0 0L8 22M-5 15.5H5",
  2: "M-6.5 5.5C-6-2 6.5-2 6.5 6C6.5 11-2 15-6.5 22H7",
  3: "M-6 0H6L-1 8.5C9.5 7.5 9 22 0 22C-3.5 22-6 20.5-7 18",
  4: "M3.5 22V0L-8 15.5H8",
  5: "M6 0H-4.5L-5.5 10C0 5.5 7 8.5 7 15C7 23-4 24-7 18.5",
  6: "M4 0C-3 0-7 7-7 15A7 7 0 0 0 7 15A7 7 0 0 0-7 15",
  7: "M-7 0H7C2 7-1 14-2 22",
  8: "M0 9.8A5.7 4.9 0 0 1 0 0A5.7 4.9 0 0 1 0 9.8A7 6.1 0 0 0 0 22A7 6.1 0 0 0 0 9.8",
  9: "M-4 22C3 22 7 15 7 7A7 7 0 0 0-7 7A7 7 0 0 0 7 7",
  T: "M-11 2L-8 0V22M-1 6A5.5 6 0 0 1 10 6V16A5.5 6 0 0 1-1 16Z",
  J: "M-1 0H5V15.5C5 24-6.5 24-6.5 16",
  Q: "M-8 9A8 9 0 0 1 8 9V12A8 9 0 0 1-8 12ZM1 15L9 23",
  K: "M-6.5 0V22M7 0L-6.5 13.5M-1.5 9L7.5 22",
};

// The heights of the pips in the two outer files, and in the middle one, from 0 to 1.
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [[0, 0.5, 1], [0.25, 0.75]],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]],
};

const HEAD = `<path class="ct-skin" d="M39 68H61V82A11 13 0 0 1 39 82Z"/>
  <path class="ct-line" d="M44 78h2.5M53.5 78h2.5M47.5 87q2.5 1.8 5 0"/>`;
const ROBE = `<path class="ct-robe" d="M15 132C15 108 28 99 42 96H58C72 99 85 108 85 132Z"/>
  <path class="ct-gold" d="M42 96L34 98.5Q27 114 29 132H35Q34 112 42 96ZM58 96L66 98.5Q73 114 71 132H65Q66 112 58 96Z"/>`;
const COURTS = {
  J: `${ROBE}<path class="ct-gold" d="M37 68Q31 82 35 90H65Q69 82 63 68Z"/>${HEAD}
    <path class="ct-gold" d="M54 62Q60 44 79 45Q75 61 54 62Z"/>
    <path class="ct-robe" d="M37 71Q25 62 38 57Q56 51 66 62Q68 67 63 71Z"/>`,
  Q: `<path class="ct-hair" d="M38 66Q30 76 31 88Q30 96 25 104H75Q70 96 69 88Q70 76 62 66Z"/>${ROBE}${HEAD}
    <path class="ct-gold" d="M38 70L33 56Q42 65 50 51Q58 65 67 56L62 70Q50 66 38 70Z"/>
    <path class="ct-robe" d="M33 51a2.5 2.5 0 1 0 .1 0ZM50 45a3 3 0 1 0 .1 0ZM67 51a2.5 2.5 0 1 0 .1 0Z"/>`,
  K: `${ROBE}<path class="ct-hair" d="M37 68Q32 80 35 90H65Q68 80 63 68Z"/>${HEAD}
    <path class="ct-beard" d="M38.5 81Q43 88 50 83.5Q57 88 61.5 81Q63 98 50 105Q37 98 38.5 81Z"/>
    <path class="ct-line" d="M47 90h6"/>
    <path class="ct-gold" d="M36 70L30 48L41 57L50 44L59 57L70 48L64 70Z"/>
    <path class="ct-robe" d="M50 58l3 4.5l-3 4.5l-3-4.5Z"/>`,
};

function pip(suit, x, y, size, upsideDown = false) {
  const scale = `${size / 20} ${(upsideDown ? -size : size) / 20}`;
  return `<path class="ct-pip" d="${SUITS[suit]}" transform="translate(${x} ${y}) scale(${scale})"/>`;
}

function body(rank, suit) {
  if (rank === "A") return pip(suit, 50, 82, 54);
  if (rank in COURTS) {
    const frame = `<rect class="ct-frame" x="8" y="38" width="84" height="94" rx="4"/>`;
    return `${frame}${COURTS[rank]}<g class="ct-emblem">${pip(suit, 50, 118, 17)}</g>`;
  }
  const [outer, middle] = PIPS[rank];
  const size = outer.length > 3 ? 18 : 21;
  const file = (x, heights) => heights.map((at) => pip(suit, x, 51 + 72 * at, size, at > 0.5));
  return [...file(24, outer), ...file(50, middle), ...file(76, outer)].join("");
}

/** The face of a card such as "7H". The style sheet picks the parts that suit its size. */
export function face([rank, suit]) {
  return `<svg viewBox="0 0 100 140" aria-hidden="true">
    <g class="ct-body">${body(rank, suit)}</g>
    <g class="ct-plain">${pip(suit, 0, 0, 58)}</g>
  </svg><svg class="ct-index" viewBox="0 0 100 100" aria-hidden="true">
    <path class="ct-rank" d="${RANKS[rank]}"/>
    <g class="ct-corner">${pip(suit, 0, 0, 22)}</g>
  </svg>`;
}

const SIGNS = {
  again: "M68 58A22 22 0 1 0 72 72M70 42V59H53",
  spent: "M34 54L66 86M66 54L34 86",
};

/** What an empty place shows: a suit's letter, or "again" or "spent" for the stock. */
export function emblem(name) {
  const drawn = name in SUITS ? pip(name, 50, 70, 50) : `<path class="ct-sign" d="${SIGNS[name]}"/>`;
  return `<svg viewBox="0 0 100 140" aria-hidden="true">${drawn}</svg>`;
}
