// The game as Python stored it in the page.
import { byId } from "./dom.js";

export const game = JSON.parse(byId("game").textContent);

/** A chapter's steps. If it has an outcome, that is a step of its own, after the last move. */
export function stepsOf(number) {
  const chapter = game.chapters[number];
  const steps = chapter.steps.map(([when, text, weight, seat, pile, ...pieces], index) => ({
    when,
    text,
    weight,
    seat,
    pile,
    rival: chapter.rivals[index] ?? null,
    pieces: pieces.map((piece) => game.pieces[piece]),
  }));
  for (const index of chapter.stalls) steps[index].stall = true;
  if (chapter.outcome) {
    const ending = { outcome: chapter.outcome, match: number === game.chapters.length - 1 ? game.outcome : "" };
    const nobody = { seat: null, pile: null, rival: null };
    steps.push({ when: "", text: "The end.", weight: "move", ...nobody, pieces: steps.at(-1).pieces, ending });
  }
  return steps;
}

export const isMinor = (step) => step.weight === "detail" || step.weight === "routine";
export const isStall = (step) => step.stall === true;

/** An interception in a race, and otherwise a real choice. */
export const isNotable = (step) => (game.kind === "ligretto" ? step.rival !== null : step.weight === "notable");
