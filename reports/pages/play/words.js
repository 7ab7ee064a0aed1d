// Labels. Whole sentences about chances come from the server.

const HELP = { hint: "a hint", undo: "an undo", retry: "a second try" };

export const RESULTS = { playing: "In progress", won: "Won", lost: "Lost", given_up: "Given up" };

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text) {
  return capital(text) + (/[.?!…]$/.test(text) ? "" : ".");
}

/** A route with its words. Those of a redeal tell why it came, which is past once it is made. */
export function moveMade({ from, words }) {
  return from ? sentence(words) : "The cards were redealt.";
}

export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function outcome({ status, moves }) {
  return `${RESULTS[status]} ${moves ? `after ${count(moves, "move")}` : "at the deal"}`;
}

/** No chance is rounded to a certainty. */
export function percent(share) {
  const whole = Math.round(100 * share);
  if (whole === 0 && share > 0) return "under 1%";
  if (whole === 100 && share < 1) return "over 99%";
  return `${whole}%`;
}

export function in100(wins, { signed = false } = {}) {
  const whole = Math.round(100 * wins);
  return (whole < 0 ? "−" : whole > 0 && signed ? "+" : "") + Math.abs(whole);
}

export function helpWords(helped) {
  return new Intl.ListFormat("en-GB").format(helped.map((kind) => HELP[kind]));
}

/** What tells a game from others of its solitaire. */
export function particulars(state) {
  return [state.deal_words, state.rules_words].filter(Boolean).map(capital).join(" · ");
}
