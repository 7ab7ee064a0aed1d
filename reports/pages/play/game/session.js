// One game's requests, in the order in which the person acted.

import { get, Gone, post, Refusal, server } from "../api.js";
import { waiting } from "../dom.js";

export class Session {
  #queue = Promise.resolve();
  #era = 0;
  #cutOff = false;

  /** `view` has `draw(state, words)`, `settle()`, `say(tone, words)`, `refuse(words)` and `replay(steps)`. */
  constructor(state, view, signal) {
    Object.assign(this, { state, view, signal });
    server.addEventListener("gone", () => this.#lose(), { signal });
    server.addEventListener("back", () => this.#regain(), { signal });
  }

  /**
   * Run `action(state)` once all earlier ones are answered. It is dropped if the table has then
   * changed in a way that the person could not foresee.
   */
  inTurn(action) {
    if (this.#cutOff || this.state.status !== "playing") return this.view.settle();
    const era = this.#era;
    this.#enqueue(() => era === this.#era && action(this.state));
  }

  ask(what, body = {}, signal = this.signal) {
    return post(`games/${this.state.id}/${what}`, { ...body, revision: this.state.revision }, signal);
  }

  async send(what, body, words) {
    this.#take(await this.ask(what, body), words);
    await this.finishIfObvious();
  }

  async finishIfObvious() {
    if (!this.state.can_finish) return;
    const { steps, ...state } = await this.ask("finish");
    await this.view.replay(steps);
    this.#take(state);
  }

  /** Catch up with what another tab may have done. */
  refresh() {
    this.inTurn(async () => {
      const state = await this.#fetch();
      if (state.revision !== this.state.revision && !this.#cutOff) await this.#adopt(state, elsewhere(state));
    });
  }

  async recover(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.state) await this.#adopt(error.state, `${elsewhere(error.state)} What you just asked for was not done.`);
    else if (!(error instanceof Gone)) this.view.refuse(error.message);
  }

  #enqueue(action) {
    this.#queue = this.#queue
      .then(() => this.state.status === "playing" && !this.signal.aborted && action())
      .catch((error) => this.recover(error))
      .catch((error) => this.signal.aborted || reportError(error));
  }

  /** Nothing is kept for later: a move made blind, minutes ago, would come as a surprise. */
  #lose() {
    if (this.state.status !== "playing") return;
    this.#cutOff = true;
    this.#era += 1;
    this.view.refuse("No card can move until cardluck is back.");
  }

  #regain() {
    this.#enqueue(async () => {
      this.view.say("plain", waiting("cardluck is running again, and is loading your game."));
      const state = await this.#fetch().finally(() => (this.#cutOff = false));
      await this.#adopt(state, "cardluck is back, and this is your game as it was saved.");
    });
  }

  #fetch() {
    return get(`games/${this.state.id}`, this.signal);
  }

  async #adopt(state, words) {
    this.#era += 1;
    this.#take(state, words);
    await this.finishIfObvious().catch((error) => this.recover(error));
  }

  #take(state, words) {
    this.signal.throwIfAborted();
    this.state = state;
    this.view.draw(state, words);
  }
}

function elsewhere({ status }) {
  return status === "playing" ? "This game went on in another tab, and now stands so." : "This game was ended in another tab.";
}
