// The table of a race: the shared piles in the middle, and the players clockwise round them.
import { element } from "./dom.js";
import { edgesNeeded, face, movingCard, seatArea, seatOf, setCardWidth } from "./seat.js";

// A pile's width with its gap, in card widths, as in cards.css.
const PILE_WIDTH = 1.16;
const FEWEST_PILES = 4;
const LARGE_PILE = 44;

function roleOf(seat, step) {
  if (step.rival === null) return seat === step.seat && "acting";
  return (seat === step.seat && "loser") || (seat === step.rival && "rival") || "bystander";
}

/** At an interception only the contested cards are marked, and at the ending none. */
function seatsAt(step) {
  const seats = step.pieces.slice(1).map(seatOf);
  const still = (seat) => ({ ...seat, moving: null, target: null, doing: "" });
  if (step.ending) return seats.map(still);
  if (step.rival === null) return seats;
  const [[, top]] = step.pieces[0][step.pile];
  const landed = top >= movingCard(seats[step.seat])[1];
  return seats.map((seat, index) => (index === step.seat || (index === step.rival && !landed) ? seat : still(seat)));
}

function centre(part) {
  const box = part.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export class RaceView {
  narrowest = 20;
  #far = element("div", "side far");
  #middle = element("div", "middle");
  #near = element("div", "side near");
  #reaches = element("div", "reaches");
  #race = element("div", "race", this.#far, this.#middle, this.#near, this.#reaches);
  #seats = [];
  #places;
  #columns = 1;

  /** It keeps room for every pile and every build that the chapter will see. */
  constructor(table, steps) {
    const seats = new Set(steps.flatMap((step) => step.pieces.slice(1)));
    const depth = [...seats].reduce((most, seat) => Math.max(most, edgesNeeded(seatOf(seat))), 0);
    this.#race.style.setProperty("--depth", depth);
    this.#race.classList.toggle("building", depth > 0);
    this.#places = Math.max(FEWEST_PILES, steps.at(-1).pieces[0].length);
    this.#drawSeats(steps[0]);
    table.replaceChildren(this.#race);
  }

  resize(cardWidth) {
    this.#reaches.replaceChildren();
    for (const part of [this.#far, this.#near]) setCardWidth(part, cardWidth);
    this.#sizePiles(cardWidth);
    // On a phone the width limits the seats' cards, and the piles can have the height that is left.
    const height = this.#race.offsetHeight;
    for (let width = LARGE_PILE; width > cardWidth; width -= 4) {
      this.#sizePiles(width);
      if (this.#race.offsetHeight <= height) return;
    }
    this.#sizePiles(cardWidth);
  }

  draw(step, { before, glide }) {
    this.#drawSeats(step);
    this.#drawPiles(step, this.#middle.childElementCount);
    this.#drawReaches(step);
    if (glide && step.weight === "move" && step.pile !== null) this.#glide(step, before, glide);
  }

  #sizePiles(cardWidth) {
    setCardWidth(this.#middle, cardWidth);
    const rows = Math.ceil(this.#places / Math.floor(this.#race.clientWidth / (cardWidth * PILE_WIDTH)));
    this.#columns = Math.ceil(this.#places / rows);
    this.#middle.style.setProperty("--columns", this.#columns);
    this.#drawPiles({ pieces: [[]], pile: null }, rows * this.#columns);
  }

  #drawSeats(step) {
    this.#seats = seatsAt(step).map((seat, index) => seatArea(seat, roleOf(index, step)));
    const half = Math.ceil(this.#seats.length / 2);
    this.#far.replaceChildren(...this.#seats.slice(0, half));
    this.#near.replaceChildren(...this.#seats.slice(half));
  }

  #drawPiles(step, places) {
    const piles = Array.from({ length: places }, (_, index) => {
      const [top, name = null] = step.pieces[0][index] ?? [];
      const holder = step.ending ? null : name;
      const marked = index === step.pile;
      const pile = element(
        "div",
        ["heap", holder !== null && "held", marked && step.rival !== null && "contested"],
        face(top, marked && "marked"),
        element("span", "number", top ? index + 1 : ""),
      );
      if (holder !== null) pile.append(element("span", "holder", holder));
      pile.style.setProperty("--across", `${(100 * ((index % this.#columns) + 0.5)) / this.#columns}%`);
      return pile;
    });
    this.#middle.replaceChildren(...piles);
  }

  /** A line joins each held pile to its holder's card. At an interception, only the two in it. */
  #drawReaches(step) {
    const seats = seatsAt(step);
    const holds = step.pieces[0].flatMap(([, holder], pile) =>
      holder === null || step.ending ? [] : [[seats.findIndex((seat) => seat.name === holder), pile]],
    );
    const reaches = step.rival === null ? holds : [step.seat, step.rival].map((seat) => [seat, step.pile]);
    const lines = reaches.map(([seat, pile]) => {
      const from = this.#cardAt(seat, seats[seat].moving) ?? this.#seats[seat];
      return this.#line(from, this.#middle.children[pile].firstChild, roleOf(seat, step));
    });
    this.#reaches.replaceChildren(...lines);
  }

  #cardAt(seat, spot) {
    return this.#seats[seat].querySelector(`[data-spot="${spot}"] > .face:last-of-type`);
  }

  /** It runs between the edges of its two ends that face each other. */
  #line(from, to, role) {
    const origin = this.#race.getBoundingClientRect();
    const [[x0, y0], [x1, y1]] = [centre(from), centre(to)];
    const down = Math.sign(y1 - y0);
    const [start, end] = [y0 + (down * from.offsetHeight) / 2, y1 - (down * to.offsetHeight) / 2];
    const line = element("div", ["reach", role]);
    Object.assign(line.style, {
      left: `${x0 - origin.x}px`,
      top: `${start - origin.y}px`,
      width: `${Math.hypot(x1 - x0, end - start)}px`,
      rotate: `${Math.atan2(end - start, x1 - x0)}rad`,
    });
    return line;
  }

  #glide(step, before, duration) {
    const from = this.#cardAt(step.seat, seatOf(before.pieces[step.seat + 1]).moving);
    const card = this.#middle.children[step.pile].firstChild;
    if (!from) return;
    const [[x0, y0], [x1, y1]] = [centre(from), centre(card)];
    const frames = [{ translate: `${x0 - x1}px ${y0 - y1}px`, zIndex: 4 }, { translate: "0 0", zIndex: 4 }];
    const covered = face(before.pieces[0][step.pile][0], "covered");
    card.after(covered);
    card.animate(frames, { duration, easing: "ease-out" }).onfinish = () => covered.remove();
  }
}
