// A view draws one kind of game, and knows nothing of the controls.
//
//   new View(table, steps)   Put one element into `table`. `steps` are all those of the chapter.
//   resize(cardWidth)        Take all the room that any step needs with cards so many pixels wide.
//                            The page tries several widths, for the largest that fits the screen.
//   narrowest                Optional: the smallest card that can still be read.
//   hides                    Optional: whether there are face-down cards to reveal.
//   draw(step, {before, reveal, glide})
//                            Show a step. `before` is the one before it, `reveal` asks for face-down
//                            cards, and `glide` is the milliseconds that a card may take to move, or 0.
//
// A step has the fields of Python's Step. The last one has an `ending`, and no move of its own.
import { byId } from "./dom.js";
import { GridView } from "./grid.js";
import { RaceView } from "./race.js";
import { SolitaireView } from "./solitaire.js";
import { game } from "./story.js";

const VIEWS = { ligretto: RaceView, solitaire: SolitaireView, other: GridView };

/** A game that never tells of its table has its log there instead. */
class LogView {
  constructor(table) {
    table.replaceChildren(byId("log"));
  }
  resize() {}
  draw() {}
}

export function viewOf(steps) {
  const bare = game.kind === "other" && game.pieces.every((rows) => !rows.length);
  return new (bare ? LogView : VIEWS[game.kind])(byId("table"), steps);
}
