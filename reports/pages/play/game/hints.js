// A hint is asked for in its turn, but play does not wait for its answer.

import { get, Refusal } from "../api.js";
import { html, waiting } from "../dom.js";
import { sentence } from "../words.js";

const OTHERS = 2;
const COMPILING = "The coach is compiling, which takes a minute or two the first time. You can play on.";

export class Hints {
  #asking = null;

  constructor(session, hand, view) {
    Object.assign(this, { session, hand, view });
  }

  ask() {
    this.session.inTurn(() => {
      if (this.#asking) return;
      this.#asking = new AbortController();
      this.#fetch(AbortSignal.any([this.#asking.signal, this.session.signal]));
    });
  }

  /** The table has changed, so a hint that is still on its way is no longer wanted. */
  drop() {
    this.#asking?.abort();
    this.#asking = null;
  }

  async #fetch(signal) {
    const { session, view } = this;
    view.say("plain", waiting("Working out a hint. You can play on."));
    this.#warnIfCompiling(signal);
    try {
      const hinted = await session.ask("hint", {}, signal);
      session.inTurn(() => signal.aborted || this.#show(hinted));
    } catch (error) {
      if (signal.aborted) return;
      this.drop();
      session.inTurn(() => session.recover(error));
    }
  }

  async #warnIfCompiling(signal) {
    try {
      const { games } = await get("setup", signal);
      const { hints_ready } = games.find(({ name }) => name === this.session.state.game);
      if (!hints_ready && !signal.aborted) this.view.say("plain", waiting(COMPILING));
    } catch (error) {
      if (!signal.aborted && !(error instanceof Refusal)) throw error;
    }
  }

  #show({ state, answer, moves: [best, ...others], notes }) {
    this.drop();
    if (state.revision !== this.session.state.revision) return this.session.refresh();
    const line = (move) => html("li", sentence(move.words), " ", chance(move));
    const smallPrint = html("details.soft", html("summary", "About these chances"), notes.map((note) => html("p", note)));
    this.view.advise(state, best, [
      html("p", answer, " ", best?.chance.value > 0 && chance(best)),
      best && html("button", { onclick: () => this.hand.follow(best, state.revision) }, "Play it"),
      others.length > 0 && html("ul.others", { "aria-label": "Other moves" }, others.slice(0, OTHERS).map(line)),
    ], smallPrint);
  }
}

function chance({ chance_words: words }) {
  return html("span.soft.odds", sentence(words.includes("%") ? `chance ${words}` : words));
}
