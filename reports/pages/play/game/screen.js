// A game being played. This joins the table and the panel to the ways of moving.

import { motionIsWelcome } from "../../table/motion.js";
import { get } from "../api.js";
import { dialog, fill, html, pause, setTitle } from "../dom.js";
import { moveMade } from "../words.js";
import { Board } from "./board.js";
import { Cursor } from "./cursor.js";
import { Hand } from "./hand.js";
import { Hints } from "./hints.js";
import { explain, useKeys } from "./keys.js";
import { Panel } from "./panel.js";
import { usePointer } from "./pointer.js";
import { Session } from "./session.js";

const FINISH = { inAll: 3000, longestStep: 130 }; // milliseconds

export async function showGame(main, signal, id) {
  const first = await get(`games/${id}`, signal);
  setTitle(first.title);
  const view = { draw, settle, refuse, offer, advise, replay, say: (...parts) => panel.say(...parts) };
  const session = new Session(first, view, signal);
  const hand = new Hand(session, view);
  const hints = new Hints(session, hand, view);
  const actions = { hint: () => hints.ask(), undo, giveUp, explain: () => explain(first, signal) };
  const board = new Board();
  const cursor = new Cursor(board);
  const panel = new Panel(first, actions);
  let [marks, wasHelped] = [[], first.helped.length > 0];

  function draw(state, words) {
    hints.drop();
    hand.choice = null;
    marks = state.last ? [{ ...state.last, kind: "last" }] : [];
    panel.show(state);
    settle();
    light(null);
    const news = words ?? (state === first ? opening(state) : moveMade(state.last));
    const next = prompt(state);
    panel.say(next ? "advice" : "plain", html(next && !words ? "p.unseen" : "p", news), next ?? helpNote(state));
    if (state.status !== "playing") panel.end(state);
    if (state.status === "won" && state !== first) board.celebrate();
  }

  /** Let every card glide to where it lies. */
  function settle() {
    board.show(session.state.scene, marks);
  }

  function refuse(words, spot) {
    settle();
    if (spot) board.shake(spot);
    panel.say("refusal", words, prompt(session.state)?.at(-1));
  }

  function offer(choice) {
    light(choice);
    panel.say("plain", choice?.words ?? prompt(session.state));
  }

  function light(choice) {
    const { routes = [], end } = choice ?? {};
    const spotOf = (route, at) => (at === "to" ? board.top(route.to) : { place: route.from, card: route.card });
    const held = choice && spotOf(routes[0], end === "to" ? "from" : "to");
    const options = routes.map((route) => spotOf(route, end));
    const inSlots = session.state.routes.filter(({ from }) => board.place(from)?.dataset.kind === "slot");
    board.light("movable", choice ? [] : inSlots.map((route) => board.face(spotOf(route, "from"))));
    board.light("held", held ? [board.face(held), ...board.run(held)] : []);
    board.light("option", options.map((spot) => board.face(spot)));
    cursor.confine(options, held);
  }

  function advise(state, best, parts, smallPrint) {
    session.state = state;
    marks = best ? [{ ...best, kind: "hint" }] : marks;
    panel.show(state);
    settle();
    panel.say("advice", parts, helpNote(state), smallPrint);
  }

  async function replay(steps) {
    if (!motionIsWelcome()) return;
    panel.say("plain", "The rest plays itself.");
    for (const { scene, route } of steps) {
      signal.throwIfAborted();
      board.show(scene, [{ ...route, kind: "last" }]);
      await pause(Math.min(FINISH.longestStep, FINISH.inAll / steps.length));
    }
  }

  /** What the person has to do when no card can move. */
  function prompt({ status, stuck, routes }) {
    if (status !== "playing") return null;
    if (stuck) return [stuck, html("button.primary", { onclick: end }, "End and review")];
    if (!routes.some(({ card, from }) => !card && !from)) return null;
    const words = "No card can move. A redeal keeps the underlined runs, and shuffles the rest.";
    return [words, html("button.primary", { onclick: () => hand.turn() }, "Redeal", html("kbd", { "aria-hidden": "true" }, "T"))];
  }

  function helpNote({ helped }) {
    if (wasHelped || !helped.length) return null;
    wasHelped = true;
    return html("p.soft", "This game now counts as helped.");
  }

  function undo() {
    session.inTurn(({ can_undo }) => (can_undo ? session.send("undo", {}, "Move taken back.") : refuse("There is no move to take back.")));
  }

  async function giveUp() {
    const words = html("p", "It counts as a loss. The review will show whether it could have been won.");
    const buttons = [{ label: "Keep playing" }, { label: "Give up", value: "yes", primary: true }];
    if (await dialog("Give up this game?", words, buttons, signal)) end();
  }

  function end() {
    session.inTurn(async () => {
      await session.ask("give-up");
      location.hash = `#/review/${id}`;
    });
  }

  const [heading, ...rest] = panel.parts;
  const screen = html("div.game", { "data-game": first.game }, heading, board.element, rest);
  // A clicked button keeps no focus, or Space and Enter would press it again.
  screen.addEventListener("click", ({ target, detail }) => detail && target.closest("button, summary")?.blur());
  board.element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    document.activeElement.blur();
  });
  fill(main, screen);
  draw(first);
  usePointer(board, hand, view);
  useKeys({ board, cursor, hand, actions }, signal);
  addEventListener("focus", () => session.refresh(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || session.refresh(), { signal });
  session.inTurn(() => session.finishIfObvious());
}

function opening({ game, status, retry_of, revision, last }) {
  if (status !== "playing") return "This game has ended.";
  if (retry_of && !revision) return "Another try at this deal, which counts as helped.";
  if (last) return `Your game, as you left it. Last move: ${moveMade(last)}`;
  return game === "gaps" ? "Tap a gap to fetch its card, or tap or drag the card." : "Drag a card, or tap it for its likeliest move.";
}
