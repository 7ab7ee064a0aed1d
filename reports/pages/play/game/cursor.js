// The keyboard's place on the table. It carries the focus, so a screen reader says what lies there.

export class Cursor {
  constructor(board) {
    this.board = board;
    this.spot = null;
    this.options = [];
    this.origin = null;
    board.element.addEventListener("drawn", ({ detail }) => this.#rest(detail.focused));
  }

  get isOnTable() {
    return this.board.element.contains(document.activeElement);
  }

  goTo(spot) {
    this.spot = spot;
    this.#rest(true);
  }

  /** While there are `options` for what was picked up at `origin`, the arrows go round them alone. */
  confine(options, origin) {
    const order = this.board.places.map(({ dataset }) => dataset.place);
    this.options = options.toSorted((one, other) => order.indexOf(one.place) - order.indexOf(other.place));
    this.origin = origin;
    if (this.isOnTable && options.length) this.goTo(options[0]);
  }

  goBack() {
    if (this.isOnTable && this.origin) this.goTo(this.origin);
  }

  step(across, down) {
    const { board, spot, options } = this;
    if (options.length) return this.goTo(after(options, options.findIndex(({ place }) => place === spot.place), across + down));
    const here = board.place(spot.place);
    if (across) return this.goTo(board.top(after(board.places, board.places.indexOf(here), across).dataset.place));
    const names = here.dataset.kind === "pile" ? board.cardsIn(spot.place).map(({ dataset }) => dataset.card) : [];
    const card = names[names.indexOf(spot.card) + down];
    if (card) return this.goTo({ place: spot.place, card });
    const from = board.box(here);
    const [nearest] = board.places
      .map((place) => ({ id: place.dataset.place, box: board.box(place) }))
      .filter(({ box }) => down * (box.y - from.y) > 1)
      .sort((one, other) => down * (one.box.y - other.box.y) || Math.abs(one.box.x - from.x) - Math.abs(other.box.x - from.x));
    if (nearest) this.goTo(board.top(nearest.id));
  }

  /** Stay on the card while it can be picked up there, and else on its place's top. */
  #rest(focus) {
    const { board } = this;
    const place = this.spot?.place ?? (board.places.find(({ dataset }) => dataset.kind === "pile") ?? board.places[0]).dataset.place;
    const stays = this.spot && board.place(place).dataset.kind === "pile" && board.run(this.spot).length;
    if (!stays) this.spot = board.top(place);
    const element = board.run(this.spot)[0] ?? board.place(place);
    const before = board.element.querySelector("[tabindex]");
    element.tabIndex = 0;
    if (focus) element.focus({ preventScroll: true });
    if (before !== element) before?.removeAttribute("tabindex");
    board.light("cursor", [board.face(this.spot)]);
  }
}

function after(list, index, step) {
  return list.at((index + step) % list.length);
}
