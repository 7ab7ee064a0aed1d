// The review of an ended game: the answer, then the curve and the table at any move.

import { CardTable } from "../../table/table.js";
import { get, post, Refusal } from "../api.js";
import { mayStart } from "../consent.js";
import { fill, html, isTaken, setTitle, waiting } from "../dom.js";
import { count, helpWords, moveMade, outcome, particulars, percent, sentence } from "../words.js";
import { chanceCurve } from "./curve.js";
import { ledger, turnList, turnsOf } from "./summary.js";

export async function showReview(main, signal, id, bookmark) {
  setTitle("Review");
  const state = await get(`games/${id}`, signal);
  if (state.status === "playing") return location.replace(`#/game/${id}`);
  const body = html("div.body");
  fill(main, html("div.review", heading(state), body));
  const review = await withProgress(body, state, get(`games/${id}/review`, signal));

  const turns = turnsOf(review);
  const last = review.moves.length;
  const [felt, story, error] = [html("div.felt"), html("div.story", { "aria-live": "polite" }), html("p.error", { role: "alert" })];
  const curve = chanceCurve(review, turns, { choose: go, preview: (moves) => show(moves ?? chosen, false) }, signal);
  const list = turnList(turns, (turn) => {
    go(turn.number - 1);
    stage.scrollIntoView({ block: "nearest", behavior: "smooth" });
  });
  const back = html("button", { "aria-label": "Move before", onclick: () => go(chosen - 1) }, "‹");
  const on = html("button", { "aria-label": "Next move", onclick: () => go(chosen + 1) }, "›");
  const retry = html("button.primary", { onclick: () => tryAgain(id, chosen + 1, error, signal) }, "Try again from here");
  const stage = html("section.stage", felt, html("div.under", story, html("div.steps", back, on, retry)), error);
  fill(
    body,
    html("div.answer", html("p.verdict", review.answer), html("p", review.luck_or_play)),
    html("section.chance", { hidden: !last }, html("h2", "The chance of a win"), curve.element),
    stage,
    html("div.causes", list.element, ledger(review), smallPrint(review)),
  );
  const table = new CardTable(felt);
  let chosen, shown;

  function go(moves) {
    chosen = Math.min(Math.max(moves, 0), last);
    show(chosen, Math.abs(chosen - shown) === 1);
    [back.ariaDisabled, on.ariaDisabled] = [String(chosen === 0), String(chosen === last)];
    retry.disabled = chosen === last && state.status === "won";
    bookmarkSoon(`#/review/${id}/${chosen}`, signal);
  }

  function show(moves, animate) {
    if (moves === shown) return;
    shown = moves;
    const turn = turns.find(({ number }) => number === moves + 1);
    table.show(review.scenes[moves], { marks: marksAt(review, moves, turn), animate });
    curve.point(moves);
    list.point(turn);
    fill(story, storyAt(review, moves, turn));
  }

  addEventListener("keydown", (event) => {
    const to = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: last }[event.key];
    if (to === undefined || isTaken(event)) return;
    event.preventDefault();
    go(to);
  }, { signal });
  go(/^\d+$/.test(bookmark) ? Number(bookmark) : opening(state, turns, last));
}

/** A clean win opens at its deal, since its end has nothing to show or to try again. */
function opening({ status }, [first], last) {
  if (first) return first.number - 1;
  return status === "won" ? 0 : last;
}

/** A chance that outlasts the losing move looks like a fault, so its explanation starts open. */
function smallPrint({ caption, assumes, losing, curve }) {
  const open = Boolean(losing) && curve[losing.number]?.value > 0;
  return html("details.soft.notes", { open }, html("summary", "About these chances"), html("p", caption), html("p", sentence(assumes)));
}

function heading(state) {
  const title = `${state.title}: ${outcome(state).toLowerCase()}`;
  const helped = state.helped.length > 0 && html("span.tag", `With ${helpWords(state.helped)}`);
  return html(
    "header",
    html("div", html("h1", title), html("span.soft", particulars(state)), " ", helped),
    html("a.button", { href: "#/new" }, "Play another"),
  );
}

async function withProgress(body, state, answer) {
  const clock = html("p.soft");
  const started = Date.now();
  const ticking = setInterval(() => fill(clock, `${Math.round((Date.now() - started) / 1000)} s so far.`), 1000);
  const meanwhile = "This takes some seconds, and a minute or two while the coach is first compiled. "
    + "You can play another game meanwhile: the review will be in your record.";
  fill(body, html("div.answer.pending", waiting(`Weighing ${count(state.moves, "move")}…`), html("p", meanwhile), clock));
  try {
    return await answer;
  } finally {
    clearInterval(ticking);
  }
}

function marksAt({ moves }, made, turn) {
  if (!turn) return made ? [{ ...moves[made - 1], kind: "last" }] : [];
  const marks = [turn.played && { ...turn.played, kind: "mistake" }, turn.better && { ...turn.better, kind: "better" }];
  return marks.filter(Boolean);
}

function storyAt({ curve, moves }, made, turn) {
  const chance = [" ", html("span.soft", `(chance ${percent(curve[made].value)})`)];
  if (!turn) {
    const when = html("strong", made ? `After move ${made}` : "At the deal");
    return [html("p", when, chance), made > 0 && html("p", moveMade(moves[made - 1]))];
  }
  const when = !turn.played ? "When you stopped" : `Before move ${turn.number}${turn.losing ? ", the losing move" : ""}`;
  return [
    html("p", html("strong", when), chance),
    html("p.played", html("b", "✕ "), turn.played ? `You played: ${sentence(turn.played.words)}` : "You gave up."),
    turn.better
      ? html("p.better", html("b", "✓ "), `Better: ${sentence(turn.better.words)}`)
      : html("p", "By what you could see, it was sound."),
  ];
}

async function tryAgain(id, from, error, signal) {
  try {
    if (!(await mayStart(signal))) return;
    location.hash = `#/game/${(await post(`games/${id}/retry`, { from }, signal)).id}`;
  } catch (refusal) {
    if (refusal instanceof Refusal) fill(error, refusal.message);
    else if (!signal.aborted) throw refusal;
  }
}

let bookmarking;

/** Browsers limit how often the address may change, and a held key would pass that. */
function bookmarkSoon(address, signal) {
  clearTimeout(bookmarking);
  const here = location.hash;
  bookmarking = setTimeout(() => signal.aborted || location.hash !== here || history.replaceState(null, "", address), 150);
}
