// What stands beside the table: the game's name, the buttons, and a line that says what happened.

import { fill, html } from "../dom.js";
import { count, helpWords, outcome, particulars } from "../words.js";

export class Panel {
  constructor(state, actions) {
    const button = (label, key, onclick) =>
      html("button", { onclick, "aria-keyshortcuts": key }, label, html("kbd", { "aria-hidden": "true" }, key));
    this.tally = html("p.tally");
    this.message = html("div.message", { role: "status" });
    this.buttons = {
      hint: button("Hint", "H", actions.hint),
      undo: button("Undo", "U", actions.undo),
      giveUp: button("Give up", "G", actions.giveUp),
      explain: button("Rules", "?", actions.explain),
    };
    this.aside = html("p.soft.aside");
    this.ending = html("div.ending", { hidden: true });
    this.parts = [
      html("header", html("h1", state.title), html("p.soft", particulars(state)), this.tally),
      this.message,
      html("div.tools", html("div", { role: "group", "aria-label": "Help" }, Object.values(this.buttons)), this.aside),
      this.ending,
    ];
  }

  show({ status, moves, helped, can_undo }) {
    const playing = status === "playing";
    const mark = helped.length > 0 && html("span.tag", { title: `With ${helpWords(helped)}` }, "Helped");
    fill(this.tally, count(moves, "move"), " ", mark);
    fill(this.aside, mark ? "Your record counts this game apart." : "A hint or an undo marks the game as helped.");
    this.aside.classList.toggle("spent", !playing && !mark);
    this.buttons.undo.ariaDisabled = String(!playing || !can_undo);
    this.buttons.hint.disabled = this.buttons.giveUp.disabled = !playing;
  }

  /** `tone` is "plain", "refusal" or "advice". A text becomes a paragraph. */
  say(tone, ...parts) {
    this.message.dataset.tone = tone;
    fill(this.message, parts.flat().map((part) => (part && typeof part === "string" ? html("p", part) : part)));
  }

  end({ id, status, moves }) {
    const review = html("a.button.primary", { href: `#/review/${id}` }, "See the review");
    const title = status === "won" ? `You won in ${count(moves, "move")}!` : outcome({ status, moves });
    fill(this.ending, html("h2", title), html("p.buttons", review, html("a.button", { href: "#/new" }, "Play another")));
    this.ending.hidden = false;
    review.focus();
  }
}
