// Draws scenes (model/solitaire/scenes.py), and knows no rule. It needs table.css and cards.css.
//
// Each place is an element with `data-place`, and holds its cards, bottom first. Each card has
// `data-card` ("" if face down) and `data-in`. Both keep their elements from scene to scene.
// The table is as wide as its element, and no higher than the CSS property `--table-height`.
// A card is no wider than `--largest-card`.

import { emblem, face } from "./art.js";
import { arrange, spread } from "./layout.js";
import { drawArrows, markedCards, markWords } from "./marks.js";
import { motionIsWelcome, noteWhereabouts } from "./motion.js";
import { cardName, placeName, readCard } from "./names.js";

function make(className, parent, text = "") {
  const element = Object.assign(document.createElement("div"), { className, textContent: text });
  parent?.append(element);
  return element;
}

function setNumbers(element, numbers) {
  for (const [name, value] of Object.entries(numbers)) element.style.setProperty(`--${name}`, value);
}

function setLabel(className, place, text) {
  const label = make(`ct-label ${className}`, place);
  const [, word, rest] = /^(\D+ )?(.*)$/.exec(text);
  // Where "cell 12" has no room, its number is enough.
  if (word) make("ct-word", label, word);
  label.append(rest);
  label.ariaHidden = "true";
}

/** A card by itself, such as "7H", or with "" its back. */
export function cardElement(name) {
  const element = make("ct-card");
  element.role = "img";
  if (name) {
    element.classList.add("DH".includes(name[1]) ? "ct-red" : "ct-black");
    element.innerHTML = face(name);
    element.ariaLabel = cardName(name);
  }
  return element;
}

export class CardTable {
  #felt;
  #note;
  #overlay;
  #plan = "";
  #places = new Map();
  #cards = new Map();
  #arrows = [];

  constructor(element) {
    element.classList.add("card-table");
    this.#felt = make("ct-felt");
    element.replaceChildren(this.#felt);
    new ResizeObserver(() => this.#drawArrows()).observe(this.#felt);
  }

  /** `marks` are routes, each with a `kind`: "last", "hint", "mistake" or "better". */
  show(scene, { marks = [], animate = true, milliseconds = 220 } = {}) {
    const plan = scene.places.map((place) => place.id + (place.suit ?? "")).join();
    const moves = animate && plan === this.#plan && motionIsWelcome();
    const glide = moves && noteWhereabouts(this.#felt, milliseconds);
    if (plan !== this.#plan) this.#layOut(scene);
    this.#plan = plan;
    this.#note.textContent = scene.note;
    const before = this.#cards;
    this.#cards = new Map();
    const spans = scene.places.map((place) => this.#fill(place, before));
    setNumbers(this.#felt, { longest: Math.max(...spans) });
    for (const [key, card] of before) if (!this.#cards.has(key)) card.remove();
    this.#mark(marks);
    if (glide) glide();
  }

  #layOut({ game, places }) {
    const { measures, spots } = arrange(places);
    this.#felt.replaceChildren();
    this.#felt.dataset.game = game;
    setNumbers(this.#felt, measures);
    this.#cards.clear();
    this.#places.clear();
    const firstHome = places.find((place) => place.kind === "foundation");
    for (const place of places) {
      const [element, spot] = [make("ct-place", this.#felt), spots.get(place.id)];
      Object.assign(element.dataset, { place: place.id, kind: place.kind });
      element.role = "group";
      element.classList.toggle("ct-apart", place.kind === "slot");
      setNumbers(element, spot);
      make("ct-outline", element).innerHTML = place.suit ? emblem(place.suit) : "";
      if (place === firstHome) setLabel("ct-over-four", element, place.label);
      else if (place.kind !== "foundation" && !(place.row > 1)) setLabel("", element, place.label);
      if (place.row && spot.x === 0) setLabel("ct-beside", element, place.row);
      this.#places.set(place.id, element);
    }
    this.#note = make("ct-note", this.#felt);
    this.#felt.insertAdjacentHTML("beforeend", '<svg class="ct-arrows" preserveAspectRatio="none" aria-hidden="true"/>');
    this.#overlay = this.#felt.lastChild;
  }

  /** Return how many steps the place's cards span. */
  #fill(place, before) {
    const element = this.#places.get(place.id);
    const lying = spread(place);
    element.ariaLabel = placeName(place);
    element.classList.toggle("ct-kept", Boolean(place.kept));
    const span = Math.max(lying.at(-1)?.steps ?? 0, 1);
    setNumbers(element, { span });
    if (place.kind === "stock") {
      element.dataset.count = place.cards.length;
      element.firstChild.innerHTML = emblem(place.redeals === 0 ? "spent" : "again");
    }
    let below = [...element.children].findLast((child) => !child.matches(".ct-card"));
    place.cards.forEach((shown, at) => {
      const { name, down } = readCard(shown);
      const key = name || `${place.id} ${at}`;
      const card = before.get(key) ?? cardElement(name);
      for (const animation of card.getAnimations()) animation.cancel();
      Object.assign(card.dataset, { card: down ? "" : name, in: place.id });
      card.classList.toggle("ct-down", down);
      card.classList.toggle("ct-buried", lying[at].buried);
      card.ariaHidden = String(!name || lying[at].buried);
      card.ariaLabel = name ? cardName(name) + (down ? ", face down" : "") : "a face-down card";
      delete card.dataset.mark;
      setNumbers(card, { steps: lying[at].steps });
      // Moving an element that is already in order would take the focus from it.
      if (below.nextSibling !== card) below.after(card);
      below = card;
      this.#cards.set(key, card);
    });
    return span;
  }

  #mark(marks) {
    const cardsIn = (id) => [...(this.#places.get(id)?.querySelectorAll(".ct-card") ?? [])];
    this.#arrows = [];
    for (const mark of marks) {
      const cards = markedCards(mark, cardsIn);
      for (const card of cards) {
        card.dataset.mark = `${card.dataset.mark ?? ""} ${mark.kind}`.trim();
        card.ariaLabel += `, ${markWords(mark.kind)}`;
      }
      const target = this.#places.get(mark.to);
      if (mark.kind === "last" || !cards.length || !target) continue;
      const end = cardsIn(mark.to).at(-1) ?? target.firstChild;
      // A turn of the stock can go only one way.
      const way = mark.card ? { start: cards[0], end } : { start: cards.at(-1) };
      this.#arrows.push({ kind: mark.kind, ...way });
    }
    this.#drawArrows();
  }

  #drawArrows() {
    if (this.#overlay) drawArrows(this.#overlay, this.#arrows, this.#felt);
  }
}
