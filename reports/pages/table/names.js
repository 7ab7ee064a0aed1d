// What cards and places are called, for people who cannot see them.

const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** Split a card of a scene. `name` is "" for a face-down card that is not revealed. */
export function readCard(shown) {
  return { name: shown?.replace(/[<>]/g, "") ?? "", down: !shown || shown.startsWith("<") };
}

/** "7H" is "7 of hearts". */
export function cardName([rank, suit]) {
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

export function placeName({ name, kind, cards, kept }) {
  if (!cards.length) return `${name}, ${kind === "slot" ? "a gap" : "empty"}`;
  if (kind === "slot" || kind === "cell") return kept ? `${name}, in its run` : name;
  const down = kind === "pile" ? cards.filter((card) => readCard(card).down).length : 0;
  const size = `${cards.length} ${cards.length === 1 ? "card" : "cards"}`;
  return `${name}, ${size}${down ? `, ${down} face down` : ""}`;
}
