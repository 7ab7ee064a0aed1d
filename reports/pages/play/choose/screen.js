// The first screen: a game, its rules and a deal.

import { get, post, Refusal } from "../api.js";
import { mayStart } from "../consent.js";
import { fill, html, pause, setTitle, waiting } from "../dom.js";
import { count, particulars } from "../words.js";
import { dealFields, gameTiles, ruleFields } from "./fields.js";

const REMEMBERED = "cardluck.choices";
const NAMED = "cardluck.named";
const PATIENCE = 300;

export async function showChoice(main, signal) {
  setTitle("New game");
  const setup = await get("setup", signal);
  const { playing } = setup;
  const choices = recall(setup);
  const [details, progress] = [html("div.details"), html("div.progress")];
  const deal = html("button.primary.deal", "Deal");
  const form = html(
    "form",
    { novalidate: true, onsubmit: submit, oninput: clearErrors },
    gameTiles(setup.games, choices.game, (name) => {
      choices.game = name;
      showDetails();
    }),
    details,
    html("div.start", deal, progress),
  );
  const offer = () => setup.games.find(({ name }) => name === choices.game);
  let dealing = false;

  function showDetails() {
    const mine = (choices[choices.game] ??= { rules: {}, deal: {} });
    fill(details, dealFields(offer(), setup.difficulties, mine.deal), ruleFields(offer(), mine.rules));
    showReadiness();
  }

  function showReadiness() {
    if (dealing) return;
    const givesUp = playing && html("p.soft", "This gives up your game in progress.");
    fill(progress, offer().ready ? givesUp : waiting(compiling(offer())), html("p.error", { role: "alert" }));
  }

  async function submit(event) {
    event.preventDefault();
    if (dealing) return;
    clearErrors();
    remember(choices, setup);
    const game = offer();
    const { rules, deal: chosen } = choices[game.name];
    dealing = true;
    deal.ariaDisabled = "true";
    let slow;
    try {
      if (!(await mayStart(signal, playing))) return signal.aborted || location.reload(); // which offers that game
      slow = setInterval(() => sayOnce(progress, working(game, chosen)), PATIENCE);
      const state = await post("games", { game: game.name, rules, deal: asSent(chosen) }, signal);
      location.hash = `#/game/${state.id}`;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      dealing = false;
      deal.ariaDisabled = null;
      showReadiness();
      showError(error);
    } finally {
      clearInterval(slow);
    }
  }

  function showError({ field, message }) {
    const at = [...form.querySelectorAll("[data-field]")].find((one) => one.dataset.field === field);
    fill((at ?? progress).querySelector(".error"), message);
    const input = at && [...at.querySelectorAll("input, textarea, select")].findLast((one) => !one.hidden);
    input?.setAttribute("aria-invalid", "true");
    input?.focus();
    at?.scrollIntoView({ block: "center" });
  }

  function clearErrors() {
    for (const error of form.querySelectorAll(".error")) fill(error);
    for (const input of form.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
  }

  showDetails();
  fill(
    main,
    html(
      "div.sheet.choose",
      html("h1", "Play, then see what was luck"),
      setup.notices.map((notice) => html("p.warning", notice)),
      playing && resume(playing, signal),
      form,
    ),
  );
  (main.querySelector(".resume a") ?? deal).focus({ preventScroll: true, focusVisible: false });

  while (setup.games.some(({ ready }) => !ready)) {
    await pause(1000);
    const wasReady = offer().ready;
    const { games } = await get("setup", signal);
    games.forEach((game, index) => Object.assign(setup.games[index], game));
    if (offer().ready !== wasReady) showReadiness();
  }
}

/** Its particulars follow, since they wait for the game to compile. */
function resume(id, signal) {
  const [title, facts] = [html("strong", "A game is in progress"), html("span.soft", "Loading…")];
  get(`games/${id}`, signal).then((state) => {
    fill(title, `${state.title} is in progress`);
    fill(facts, `${count(state.moves, "move")} · ${particulars(state)}`);
  }, (error) => fill(facts, error.message));
  return html("div.answer.resume", html("p", title, facts), html("a.button.primary", { href: `#/game/${id}` }, "Continue"));
}

function compiling({ title }) {
  return `${title} is compiling. The first time, that takes up to a minute.`;
}

function working(game, { kind }) {
  if (!game.ready) return `${compiling(game)} The game will then start by itself.`;
  return kind === "winnable" ? "Looking for a deal that can be won…" : "Dealing…";
}

function sayOnce(progress, words) {
  if (progress.textContent !== words) fill(progress, waiting(words));
}

function asSent({ kind, difficulty, number = "", text = "" }) {
  return { kind, ...{ winnable: { difficulty }, microsoft: { number }, pasted: { text } }[kind] };
}

/** The last choices in this browser. A game named on the command line comes first, once in each tab. */
function recall(setup) {
  const choices = JSON.parse(localStorage.getItem(REMEMBERED) ?? "{}");
  if (setup.game && setup.game !== sessionStorage.getItem(NAMED)) choices.game = setup.game;
  choices.game ??= setup.games[0].name;
  return choices;
}

function remember(choices, setup) {
  const withoutText = (key, value) => (key === "text" ? undefined : value);
  localStorage.setItem(REMEMBERED, JSON.stringify(choices, withoutText));
  sessionStorage.setItem(NAMED, setup.game);
}
