// A race's cards, and one player's place at the table.
import { element } from "./dom.js";

// A row pile gets room for so many edges of covered cards. More than that squeeze together.
const MOST_EDGES = 3;
// A narrower card has room only for its colour's initial.
const NARROWEST_NAMED = 28;

export function setCardWidth(part, width) {
  part.style.setProperty("--card", `${width}px`);
  part.classList.toggle("tiny", width < NARROWEST_NAMED);
}

/** Name the fields of Python's Seat. */
export function seatOf([name, row, stackLeft, stackTop, handCard, handLeft, laid, doing, moving, covered, target]) {
  return { name, row, stackLeft, stackTop, handCard, handLeft, laid, doing, moving, covered, target };
}

export function movingCard(seat) {
  return { stack: seat.stackTop, hand: seat.handCard }[seat.moving] ?? seat.row[seat.moving];
}

export function edgesNeeded({ covered }) {
  return Math.min(MOST_EDGES, Math.max(0, ...covered.map((cards) => cards.length)));
}

export function face(card, ...classes) {
  const [colour, value] = card ?? [];
  if (!value) return element("div", ["face empty", ...classes]);
  const parts = [element("b", "", value), element("i", ""), element("small", "", colour)];
  const made = element("div", ["face coloured", colour, ...classes], ...parts);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", `${colour} ${value}`);
  return made;
}

function packet(name, top, left, marked) {
  const card = top || !left ? face(top, marked && "marked") : element("div", "face ct-card ct-down");
  const spot = element("div", ["spot", name], card, element("span", "", `${name} ${left}`));
  spot.dataset.spot = name;
  return spot;
}

function rowPile(index, top, covered, marked) {
  const cards = [...covered.map((card) => face(card, "beneath")), face(top, marked && "marked")];
  // The bottom card and the one under the top stay readable; those between follow from them.
  const squeezed = (place) => (place === covered.length ? MOST_EDGES : 1 + (place - 1) * (MOST_EDGES - 2) / (covered.length - 2));
  cards.forEach((card, place) => {
    card.style.setProperty("--lower", place && covered.length > MOST_EDGES ? squeezed(place) : place);
  });
  const spot = element("div", "spot", ...cards);
  spot.dataset.spot = index;
  return spot;
}

/** `role` is "acting", "loser", "rival", "bystander" or nothing. */
export function seatArea(seat, role) {
  const doing = { loser: "✕ Intercepted", rival: "✓ Got there first" }[role] ?? seat.doing;
  const spots = [
    packet("stack", seat.stackTop, seat.stackLeft, seat.moving === "stack"),
    ...seat.row.map((top, index) => rowPile(index, top, seat.covered[index], [seat.moving, seat.target].includes(index))),
    packet("hand", seat.handCard, seat.handLeft, seat.moving === "hand"),
  ];
  return element(
    "section",
    ["seat", role],
    element("h2", "", element("span", "name", seat.name), element("span", "laid", `${seat.laid} laid`)),
    element("div", "spots", ...spots),
    element("p", "doing", element("span", "", doing)),
  );
}
