// What decided a game: the moves that mattered, and luck against errors.

import { html } from "../dom.js";
import { capital, in100 } from "../words.js";

/** The losing move, and then the other mistakes from the costliest. */
export function turnsOf({ losing, mistakes }) {
  const others = mistakes.filter(({ number }) => number !== losing?.number);
  return losing ? [{ ...losing, losing: true }, ...others] : others;
}

export function turnList(turns, choose) {
  const buttons = turns.map((turn) =>
    html(
      "button.turn",
      { onclick: () => choose(turn) },
      html("b", { "aria-hidden": "true" }, turn.losing ? "✕" : "▼"),
      html("strong", turn.played ? `Move ${turn.number}` : "Giving up"),
      html("span", [turn.losing && "lost the game", turn.fall].filter(Boolean).join(", ")),
    ),
  );
  return {
    element: turns.length > 0 && html("section.turns", html("h2", "The moves that mattered"), buttons),
    point: (turn) => buttons.forEach((button, index) => (button.ariaCurrent = turns[index] === turn ? "true" : null)),
  };
}

/** Each bar starts where the last one ended: result = chance at the deal + luck − errors. */
export function ledger({ chance_at_deal: dealt, luck, errors, result }) {
  const rows = [
    ["deal", "chance at the deal", 0, dealt],
    ["luck", "luck", dealt, dealt + luck],
    ["errors", "your errors", dealt + luck, dealt + luck - errors],
    ["result", "result", 0, result],
  ];
  const [least, most] = [Math.min(0, dealt + luck), Math.max(1, dealt + luck)];
  const share = (value) => `${(100 * value) / (most - least)}%`;
  const bars = rows.map(([kind, name, from, to]) =>
    html(
      `div.${kind}`,
      html("dt", capital(name)),
      html("dd", in100(to - from, { signed: kind === "luck" || kind === "errors" })),
      html("dd.track", html("span", { "--from": share(Math.min(from, to) - least), "--length": share(Math.abs(to - from)) })),
    ),
  );
  return html("section.ledger", html("h2", "Luck against errors ", html("span.soft", "wins in 100, rounded")), html("dl", bars));
}
