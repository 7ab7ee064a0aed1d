// The chance after each move, as a slider over the game.

import { chart, SHARES, wholeTicks } from "../charts.js";
import { html, svg } from "../dom.js";
import { percent } from "../words.js";

const SNAP = 7;

/** A press calls `choose(moves)`. A hover calls `preview(moves)`, and its end `preview(null)`. */
export function chanceCurve({ curve }, turns, { choose, preview }, signal) {
  const last = curve.length - 1;
  const [rule, dot] = [svg("line.rule"), svg("circle.dot", { r: 4 })];
  let [scales, at] = [null, 0];

  function draw(x, y) {
    scales = { x, y };
    point(at);
    const steps = (key) => curve.flatMap((chance, moves) => [
      ...(moves ? [`${x(moves)},${y(curve[moves - 1][key])}`] : []),
      `${x(moves)},${y(chance[key])}`,
    ]);
    return [
      svg("polygon.band", { points: [...steps("high"), ...steps("low").reverse()].join(" ") }),
      svg("polyline.line", { points: steps("value").join(" ") }),
      rule,
      dot,
      turns.map((turn) => {
        const moves = Math.min(turn.number, last);
        const transform = `translate(${x(moves)} ${y(curve[moves].value)})`;
        return svg(turn.losing ? "path.losing" : "path.mistake", { d: turn.losing ? "M-5-5 5 5M-5 5 5-5" : "M-6-5H6L0 6z", transform });
      }),
    ];
  }

  function point(moves) {
    at = moves;
    picture.ariaValueNow = moves;
    picture.ariaValueText = `${moves} moves made, chance ${percent(curve[moves].value)}`;
    if (!scales) return;
    const { x, y } = scales;
    for (const [key, value] of Object.entries({ x1: x(moves), x2: x(moves), y1: y(0), y2: y(1) })) rule.setAttribute(key, value);
    dot.setAttribute("cx", x(moves));
    dot.setAttribute("cy", y(curve[moves].value));
  }

  /** In a long game a move is a pixel or two wide, so the moves that mattered attract. */
  function under(event) {
    const pixels = event.clientX - picture.getBoundingClientRect().left;
    const moves = Math.min(Math.max(Math.round(scales.x.invert(pixels)), 0), last);
    const crowded = scales.x(1) - scales.x(0) < SNAP;
    const near = crowded && turns.find(({ number }) => Math.abs(scales.x(number - 0.5) - pixels) < SNAP);
    return near ? near.number - 1 : moves;
  }

  const attributes = {
    role: "slider", tabindex: 0, "aria-label": "Moves made", "aria-valuemin": 0, "aria-valuemax": last,
    onpointerdown: (event) => choose(under(event)),
    onpointermove: (event) => (event.buttons ? choose : preview)(under(event)),
    onpointerleave: () => preview(null),
  };
  const across = { from: 0, to: Math.max(last, 1), ticks: wholeTicks(0, last), format: String, title: "Moves made" };
  const picture = chart(attributes, across, SHARES, draw, signal);
  return { element: html("div.curve", picture), point };
}
