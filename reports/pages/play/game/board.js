// The card table as a thing to act on: what lies where, and what is lit.

import { motionIsWelcome } from "../../table/motion.js";
import { CardTable } from "../../table/table.js";
import { html } from "../dom.js";

const SHAKE = [{ translate: [0, "-5px", "5px", "-3px", 0] }, 240];
const FINGER = 44; // pixels
const WREATH = { duration: 2200, eachLater: 14 }; // milliseconds
const ALOFT = { zIndex: 1, boxShadow: "0 0 0 1px #10201899" };

export class Board {
  constructor() {
    const inner = html("div");
    this.element = html("div.board", { role: "application", "aria-label": "Card table" }, inner);
    this.table = new CardTable(inner);
  }

  /** The event "drawn" follows, with whether the focus was on the table before. */
  show(scene, marks) {
    const detail = { focused: this.element.contains(document.activeElement) };
    this.table.show(scene, { marks });
    this.element.dispatchEvent(new CustomEvent("drawn", { detail }));
  }

  get places() {
    return [...this.element.querySelectorAll("[data-place]")];
  }

  place(id) {
    return this.places.find((place) => place.dataset.place === id);
  }

  cardsIn(id) {
    return [...this.place(id).querySelectorAll("[data-card]")];
  }

  /** A spot's card and those that lie on it. */
  run({ place, card }) {
    const cards = this.cardsIn(place);
    const lowest = card ? cards.findIndex(({ dataset }) => dataset.card === card) : -1;
    return lowest < 0 ? [] : cards.slice(lowest);
  }

  top(place) {
    return { place, card: this.cardsIn(place).at(-1)?.dataset.card ?? null };
  }

  /** What shows a spot: its card, else its place's top card, else the place's outline. */
  face(spot) {
    return this.run(spot)[0] ?? this.cardsIn(spot.place).at(-1) ?? this.place(spot.place).firstElementChild;
  }

  /** Where an element rests in the window. A gliding card is thus never hit in passing. */
  box(element) {
    const place = element.closest("[data-place]");
    const { x, y } = place.getBoundingClientRect();
    const [left, top] = place === element ? [0, 0] : [element.offsetLeft, element.offsetTop];
    return new DOMRect(x + left, y + top, element.offsetWidth, element.offsetHeight);
  }

  /** The spot at a point. Below a pile it has no card. */
  spotAt(x, y) {
    const holds = (element) => {
      const { left, right, top, bottom } = this.box(element);
      return x >= left - 1 && x <= right + 1 && y >= top && y <= bottom;
    };
    for (const element of this.places) {
      const { place, kind } = element.dataset;
      const card = this.cardsIn(place).findLast(holds);
      if (card || holds(element)) return kind === "pile" ? { place, card: card?.dataset.card ?? null } : this.top(place);
    }
    return null;
  }

  /** Gaps' cards can be narrower than a finger, so a near miss counts for one that can move, or a gap. */
  spotUnderFinger(x, y) {
    const [nearest] = this.places
      .filter((place) => place.dataset.kind === "slot")
      .filter((slot) => slot.querySelector(".movable, .option") || !slot.querySelector("[data-card]"))
      .map((slot) => ({ id: slot.dataset.place, box: this.box(slot) }))
      .map(({ id, box }) => ({ id, box, off: Math.abs(box.x + box.width / 2 - x) }))
      .filter(({ box, off }) => off <= FINGER / 2 && y >= box.top && y <= box.bottom)
      .sort((one, other) => one.off - other.off);
    return nearest ? this.top(nearest.id) : this.spotAt(x, y);
  }

  /** Give a class to these elements alone. The board says so itself, since `:has()` is slow here. */
  light(name, elements) {
    for (const element of this.element.querySelectorAll(`.${name}`)) element.classList.remove(name);
    for (const element of elements) element.classList.add(name);
    this.element.classList.toggle(`has-${name}`, elements.length > 0);
  }

  shake(spot) {
    if (!motionIsWelcome()) return;
    const run = this.run(spot);
    for (const element of run.length ? run : [this.face(spot)]) element.animate(...SHAKE);
  }

  /** The cards fly into a wreath, and back. */
  celebrate() {
    if (!motionIsWelcome()) return;
    const room = this.element.getBoundingClientRect();
    const cards = [...this.element.querySelectorAll("[data-card]")];
    const radius = 0.27 * Math.min(room.width, room.height);
    cards.map((card) => this.box(card)).forEach(({ x, y, width, height }, order) => {
      const angle = (2 * Math.PI * order) / cards.length;
      const across = room.x + (room.width - width) / 2 - x + radius * Math.sin(angle);
      const down = room.y + 0.42 * room.height - height / 2 - y - radius * Math.cos(angle);
      const out = { transform: `translate(${across}px, ${down}px) rotate(${angle}rad)`, easing: "ease-in-out" };
      const flight = [{ transform: "none", easing: "ease-out" }, { ...out, offset: 0.25 }, { ...out, offset: 0.75 }];
      const timing = { duration: WREATH.duration, delay: order * WREATH.eachLater };
      cards[order].animate(flight, timing);
      cards[order].animate([ALOFT, ALOFT], timing);
    });
  }
}
