// A group of games in pictures: over time, and among the programs.

import { chart, SHARES, wholeTicks } from "../charts.js";
import { html, svg } from "../dom.js";
import { capital, in100, percent } from "../words.js";

export function overTime({ over_time: stretches, played }, signal) {
  if (stretches.length < 2) return html("p.soft", "After more games, your wins and errors over time will be drawn here.");
  const across = { from: 0.5, to: played + 0.5, ticks: wholeTicks(1, played), format: String, title: "Games, from your first" };
  const most = Math.ceil(2 * Math.max(0.5, ...stretches.map(({ errors }) => errors?.value ?? 0))) / 2;
  const errors = { from: 0, to: most, ticks: () => [0, most / 2, most], format: in100 };

  function figure(title, key, up, format) {
    const known = stretches.filter((stretch) => stretch[key]);
    if (!known.length) return null;
    const said = (stretch) => `${span(stretch)}: ${format(stretch[key].value)}`;
    function draw(x, y) {
      const across = ({ first, last }) => x((first + last) / 2);
      const within = (value) => y(Math.min(Math.max(value, up.from), up.to));
      return known.map((stretch) => [
        svg("line.range", { x1: across(stretch), x2: across(stretch), y1: within(stretch[key].low), y2: within(stretch[key].high) }),
        svg("circle.dot", { cx: across(stretch), cy: within(stretch[key].value), r: 5 }, svg("title", said(stretch))),
      ]);
    }
    const label = `${title}. ${known.map(said).join(". ")}.`;
    return html("figure", html("figcaption", title), chart({ role: "img", "aria-label": label }, across, up, draw, signal));
  }

  return [
    html("div.figures", figure("Games won", "wins", SHARES, percent), figure("Errors a game, as wins in 100", "errors", errors, in100)),
    html("p.soft", "Each dot is a stretch of games, and its bar the range that luck leaves open."),
  ];
}

export function skillLadder({ wins, skill }) {
  const rungs = [...skill.rungs, { name: "You", wins, you: true }].sort((one, other) => one.wins.value - other.wins.value);
  rungs.push({ name: "Can be won, with every card known", wins: skill.winnable, limit: true });
  const range = ({ value, low, high }) => ({ "--value": value, "--low": low, "--high": high });
  const rows = rungs.reverse().map((rung) =>
    html(
      rung.you ? "li.you" : rung.limit ? "li.limit" : "li",
      html("span", capital(rung.name)),
      html("span.share", percent(rung.wins.value)),
      html("span.scale", range(rung.wins)),
    ),
  );
  const hurried = "A hurried expert thinks less before it moves, and least at level 1.";
  return html("figure", html("figcaption", "Your place on the skill curve"), html("p", skill.answer), html("ol.ladder", rows), html("p.soft", hurried));
}

function span({ first, last }) {
  return first === last ? `Game ${first}` : `Games ${first} to ${last}`;
}
