// The table of a solitaire. views.js says what a view must do.
import { readCard } from "../table/names.js";
import { CardTable, cardElement } from "../table/table.js";
import { element } from "./dom.js";

/** Each step's scene with every card revealed, from the changes that Python stored. */
function scenesOf(steps) {
  let places = [];
  return new Map(
    steps.map((step) => {
      const [game, note, route, changes] = step.pieces;
      places = [...places];
      for (const [at, stay, added, fields] of changes) {
        const cards = [...(places[at]?.cards.slice(0, stay) ?? []), ...added];
        places[at] = { ...places[at], ...Object.fromEntries(fields), cards };
      }
      const marks = route.length && !step.ending ? [{ ...Object.fromEntries(route), kind: "last" }] : [];
      return [step, { scene: { game, note, places }, marks }];
    }),
  );
}

const isDown = (card) => readCard(card).down;

function asSeen(scene) {
  const cover = (place) => ({ ...place, cards: place.cards.map((card) => (isDown(card) ? null : card)) });
  return { ...scene, places: scene.places.map(cover) };
}

/** The waste and the stock spread out, in the order in which their cards are turned. */
function talon({ places }) {
  return ["waste", "stock"].flatMap((kind) => {
    const { label, cards } = places.find((place) => place.kind === kind);
    const inOrder = kind === "stock" ? cards.toReversed() : cards;
    const faces = inOrder.map((card) => cardElement(readCard(card).name));
    return faces.length ? [element("span", "", label), ...faces] : [];
  });
}

export class SolitaireView {
  #shown;
  #table;
  #talon = element("div", "talon ct-apart");

  constructor(table, steps) {
    const cards = element("div", "");
    table.replaceChildren(element("div", "patience", element("div", "room", cards), this.#talon));
    this.#table = new CardTable(cards);
    this.#shown = scenesOf(steps);
    this.hides = this.#shown.get(steps[0]).scene.places.some((place) => place.cards.some(isDown));
  }

  /** The table fits itself to the room that it has. */
  resize() {}

  draw(step, { reveal, glide }) {
    const { scene, marks } = this.#shown.get(step);
    this.#talon.hidden = !(reveal && this.hides);
    this.#talon.replaceChildren(...(this.#talon.hidden ? [] : talon(scene)));
    this.#table.show(reveal ? scene : asSeen(scene), { marks, animate: glide > 0, milliseconds: glide });
  }
}
