// The table of a user's game, which is given as rows of short texts.
import { cardElement } from "../table/table.js";
import { element } from "./dom.js";

const CARD = /^\(?(\w{1,2}[♣♦♥♠]|\d{1,2}|[AJQK])\)?$/;
const STANDARD = /^\(?(10|[2-9TJQKA])([♣♦♥♠])\)?$/;
const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const BACK = /^[#?]+$/;
const EMPTY = "--";

const isWord = (text) => !CARD.test(text) && !BACK.test(text) && text !== EMPTY;

function cell(text, changed) {
  if (isWord(text)) return element("div", "words", text);
  if (BACK.test(text)) return element("div", "ct-card ct-down");
  if (text === EMPTY) return element("div", "face empty");
  const [, rank, suit] = STANDARD.exec(text) ?? [];
  const card = rank
    ? cardElement(rank.replace("10", "T") + SUITS[suit])
    : element("div", ["face", /[♦♥]/.test(text) && "warm"], text);
  card.classList.toggle("marked", changed);
  return card;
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

  draw(step, { before }) {
    const cells = step.pieces[0].flatMap((row, y) =>
      row.map((text, x) => {
        const made = cell(text, text !== before.pieces[0][y]?.[x]);
        made.style.gridArea = `${y + 1} / ${x + 1}`;
        return made;
      }),
    );
    this.#grid.replaceChildren(...cells);
  }
}
