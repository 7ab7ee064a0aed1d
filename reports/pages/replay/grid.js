// A table that is given as rows of short texts.
import { element } from "./dom.js";

const CARD = /^\(?(\w{1,2}[♣♦♥♠]|\d{1,2}|[AJQK])\)?$/;
const BACK = /^[#?]+$/;
const EMPTY = "--";

const isWord = (text) => !CARD.test(text) && !BACK.test(text) && text !== EMPTY;

function cell(text, changed) {
  if (isWord(text)) return element("div", "words", text);
  if (BACK.test(text)) return element("div", "face down");
  if (text === EMPTY) return element("div", "face empty");
  return element("div", ["face", /[♦♥]/.test(text) && "warm", changed && "marked"], text);
}

export class GridView {
  #grid = element("div", "grid");

  /** Each column is as wide as it will ever need to be, and each row as high. */
  constructor(table, steps) {
    const letters = [];
    const hasCards = [];
    for (const rows of new Set(steps.flatMap((step) => step.pieces))) {
      rows.forEach((row, y) => {
        hasCards[y] ||= !row.every(isWord);
        row.forEach((text, x) => (letters[x] = Math.max(letters[x] ?? 0, isWord(text) ? text.length : 0)));
      });
    }
    this.#grid.style.gridTemplateColumns = letters.map((most) => `max(var(--card), ${most * 0.75}em)`).join(" ");
    this.#grid.style.gridTemplateRows = hasCards.map((cards) => (cards ? "var(--tall)" : "1.5em")).join(" ");
    table.replaceChildren(this.#grid);
  }

  resize(cardWidth) {
    this.#grid.style.setProperty("--card", `${cardWidth}px`);
  }

  draw(step, { before, reveal }) {
    const cells = step.pieces[reveal ? 1 : 0].flatMap((row, y) =>
      row.map((text, x) => {
        const made = cell(text, step.pieces[0][y][x] !== before.pieces[0][y]?.[x]);
        made.style.gridArea = `${y + 1} / ${x + 1}`;
        return made;
      }),
    );
    this.#grid.replaceChildren(...cells);
  }
}
