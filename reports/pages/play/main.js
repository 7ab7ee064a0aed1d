// The address names the screen, so a reload and the back button return to it.

import { Refusal } from "./api.js";
import { showChoice } from "./choose/screen.js";
import { fill, html, setTitle, waiting } from "./dom.js";
import { showGame } from "./game/screen.js";
import { showRecord } from "./record/screen.js";
import { showReview } from "./review/screen.js";

const SCREENS = { new: showChoice, game: showGame, review: showReview, record: showRecord };
const LOADING = "Loading your game. If it has to be compiled first, that takes up to a minute.";
const main = document.querySelector("main");
let leaving = new AbortController();

async function open() {
  const [, named, ...parts] = location.hash.split("/");
  const name = Object.hasOwn(SCREENS, named) ? named : "new";
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  document.body.dataset.screen = name;
  for (const link of document.querySelectorAll("nav [data-screen]")) {
    link.ariaCurrent = link.dataset.screen === name ? "page" : null;
  }
  fill(main, html("div.sheet.late", waiting(name === "new" ? "Loading…" : LOADING)));
  main.focus();
  scrollTo(0, 0);
  try {
    await SCREENS[name](main, signal, ...parts.map(encodeURIComponent));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    showRefusal(error);
  }
}

function showRefusal({ message, playing }) {
  const title = playing ? "Not while you play this deal" : "This page cannot be shown";
  const ways = playing
    ? html("a.button.primary", { href: `#/game/${playing}` }, "Continue your game")
    : [html("a.button.primary", { href: "#/new" }, "New game"), html("button", { onclick: open }, "Try again")];
  setTitle(title);
  fill(main, html("div.sheet", html("h1", title), html("p", { role: "alert" }, message), html("p.buttons", ways)));
}

addEventListener("hashchange", open);
open();
