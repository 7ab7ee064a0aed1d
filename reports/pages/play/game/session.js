// One game's requests, in the order in which the person acted.

import { get, Gone, post, Refusal } from "../api.js";

const ELSEWHERE = "This game went on in another tab. Here is how it stands.";

export class Session {
  #queue = Promise.resolve();
  #era = 0;

  /** `view` has `draw(state, words)`, `refuse(words)` and `glance(scene, route)`. */
  constructor(state, view, signal) {
    Object.assign(this, { state, view, signal });
  }

  /**
   * Run `action(state)` once all earlier ones are answered. It is dropped if the table has then
   * changed in a way that the person could not foresee.
   */
  inTurn(action) {
    const era = this.#era;
    this.#queue = this.#queue
      .then(() => era === this.#era && this.state.status === "playing" && !this.signal.aborted && action(this.state))
      .catch((error) => this.recover(error))
      .catch((error) => this.signal.aborted || reportError(error));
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
    for (const { scene, route } of steps) await this.view.glance(scene, route, steps.length);
    this.#take(state);
  }

  /** Catch up with what another tab may have done. */
  refresh() {
    this.inTurn(() => this.#reload(ELSEWHERE));
  }

  async recover(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error instanceof Gone) {
      this.view.refuse("That did not reach cardluck.");
      await this.#reload("cardluck is back.", { always: true });
    } else if (error.state) await this.#adopt(error.state, ELSEWHERE);
    else this.view.refuse(error.message);
  }

  async #reload(words, { always = false } = {}) {
    try {
      const state = await get(`games/${this.state.id}`, this.signal);
      if (always || state.revision !== this.state.revision) await this.#adopt(state, words);
    } catch (error) {
      await this.recover(error);
    }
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
