// A new game gives up the one in progress, which another tab may have begun.

import { get } from "./api.js";
import { dialog, html } from "./dom.js";

/** Whether a game may start. The person is asked, unless already warned of game `known`. */
export async function mayStart(signal, known) {
  const { playing } = await get("setup", signal);
  if (!playing || playing === known) return true;
  const words = html("p", "Another game is in progress. To start this one gives it up, as a loss.");
  const buttons = [{ label: "Keep it" }, { label: "Give it up", value: "yes", primary: true }];
  return Boolean(await dialog("Give up your other game?", words, buttons, signal));
}
