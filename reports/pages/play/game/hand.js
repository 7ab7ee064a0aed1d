// What a tap, a drop or a key asks for, matched against the routes that the server sent.
// A spot is `{place, card}` as the person saw it: `card` is null if there was none, "" if face down.

import { cardName } from "../../table/names.js";
import { capital } from "../words.js";

export class Hand {
  /** The routes among which the person is choosing, and the `end` at which they differ. */
  choice = null;

  constructor(session, view) {
    Object.assign(this, { session, view });
  }

  /** Make the best move of the spot that `where()` gives in its turn, or end a choice there. */
  tap(where) {
    this.#at(where, (spot, routes, place) => {
      // A card seldom leaves its foundation on purpose, and an empty pile is seldom tapped so.
      const sure = spot.card ? place.kind !== "foundation" : place.kind === "slot" && routes.length === 1;
      return sure ? this.#play(routes[0]) : this.#offer(spot, routes);
    });
  }

  /** As `tap`, but always let the person choose. */
  pickUp(where) {
    this.#at(where, (spot, routes) => this.#offer(spot, routes));
  }

  putDown() {
    this.session.inTurn(() => this.#choose(null));
  }

  /** `near` lists the places that the dropped card touches, the most covered first. */
  drop({ card, place }, near) {
    this.session.inTurn(({ routes, scene }) => {
      this.#choose(null);
      if (!near.length || near[0] === place) return this.view.settle();
      const own = routes.filter((route) => route.card === card && route.from === place);
      const isHome = (id) => placeOf(scene, id).kind === "foundation";
      const fitting = near.map((id) => own.find(({ to }) => to === id || (isHome(to) && isHome(id))));
      const route = fitting.find(Boolean);
      return route ? this.#play(route) : this.session.send("moves", { card, to: near[0] });
    });
  }

  /** Turn the stock, or redeal. */
  turn() {
    this.session.inTurn(({ routes }) => this.#turn(routes, "There is nothing to turn or redeal now."));
  }

  /** Play a route that was offered at `revision`, unless the game has moved on. */
  follow(route, revision) {
    this.session.inTurn((state) => state.revision === revision && this.#play(route));
  }

  #turn(routes, otherwise) {
    const route = routes.find(({ card }) => !card);
    return route ? this.#play(route) : this.view.refuse(otherwise);
  }

  #at(where, act) {
    this.session.inTurn(({ routes, scene }) => {
      const spot = where();
      const place = placeOf(scene, spot.place);
      if (place.kind === "stock") return this.#turn(routes, "The stock is used up.");
      if (this.choice) return this.#endChoice(spot);
      if (spot.card === "" || !(spot.card ? place.cards.includes(spot.card) : !place.cards.length)) return;
      const matching = routes.filter(({ card, from, to }) => (spot.card ? card === spot.card && from === spot.place : card && to === spot.place));
      if (matching.length) return act(spot, matching, place);
      const words = spot.card ? `The ${cardName(spot.card)} has no move.` : `No card can go to ${place.name}.`;
      this.view.refuse(words, spot);
    });
  }

  #offer({ card, place }, routes) {
    const { name } = placeOf(this.session.state.scene, place);
    const words = card ? `Choose a place for the ${cardName(card)}.` : `${capital(name)}: choose its card.`;
    this.#choose({ routes, end: card ? "to" : "from", words });
  }

  #endChoice({ card, place }) {
    const { routes, end } = this.choice;
    const there = routes.filter((route) => route[end] === place);
    this.#choose(null);
    if (there.length) return this.#play(there.find((route) => route.card === card) ?? there[0]);
    if (end === "to" && place !== routes[0].from) return this.session.send("moves", { card: routes[0].card, to: place });
  }

  #choose(choice) {
    if (choice === this.choice) return;
    this.choice = choice;
    this.view.offer(choice);
  }

  #play({ move }) {
    return this.session.send("moves", { move });
  }
}

function placeOf(scene, id) {
  return scene.places.find((place) => place.id === id);
}
