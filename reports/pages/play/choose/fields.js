// The form's fields. Each writes what is chosen into the object that it is given.

import { cardElement } from "../../table/table.js";
import { fill, html } from "../dom.js";
import { capital } from "../words.js";

const TILES = {
  klondike: ["Seven piles and a stock. Much is hidden.", ["", "KS", "QH"]],
  freecell: ["Every card is in view, and nearly every deal can be won.", ["9D", "8C", "7H"]],
  gaps: ["Sort four rows by moving cards into the gaps.", ["2H", "3H", null]],
};
const KINDS = { random: "Random", winnable: "Winnable", microsoft: "Microsoft", pasted: "Pasted" };
const OTHER = "Other…";

export function gameTiles(games, chosen, choose) {
  const tiles = games.map(({ name, title }) => {
    const [words, cards] = TILES[name] ?? ["", []];
    const input = { type: "radio", name: "game", checked: name === chosen, "aria-label": title };
    return html(
      "label.tile",
      html("input", { ...input, onchange: () => choose(name) }),
      html("span.hand", { "aria-hidden": "true" }, cards.map(miniature)),
      html("strong", title),
      html("span.soft", words),
    );
  });
  return html("div.tiles", { role: "radiogroup", "aria-label": "Game" }, tiles);
}

export function dealFields(game, difficulties, deal) {
  const more = html("div.more");
  const show = () => fill(more, DEALS[deal.kind](deal, game, difficulties));
  deal.kind ??= game.deals[0];
  show();
  const kinds = game.deals.map((kind) => [kind, KINDS[kind]]);
  return html("fieldset", html("legend", "The deal"), segments("kind", "Kind of deal", kinds, deal, show), more);
}

export function ruleFields(game, rules) {
  return html("fieldset", html("legend", "The rules"), game.rules.map((rule) => ruleField(rule, rules)));
}

const DEALS = {
  random: () => html("p.soft", "A fair shuffle, which may be impossible to win. These games place you on the skill curve."),
  winnable(deal, game, difficulties) {
    deal.difficulty ??= difficulties[Math.floor(difficulties.length / 2)];
    const levels = difficulties.map((level) => [level, capital(level)]);
    const words = "Proved winnable, and graded by how often programs of a person's strength win it.";
    return field("difficulty", segments("difficulty", "Difficulty", levels, deal), html("p.soft", words));
  },
  microsoft(deal) {
    const input = typed("input", deal, "number", { type: "text", inputmode: "numeric", size: 12 });
    return field("number", html("label.row", "Deal number", input), html("p.soft", "The same deal as in Microsoft's FreeCell."));
  },
  pasted(deal, game) {
    const input = typed("textarea", deal, "text", { rows: 7, spellcheck: "false", wrap: "off", id: "position" });
    function useExample() {
      input.value = game.example;
      example.open = false;
      input.focus();
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const use = html("button", { type: "button", onclick: useExample }, "Use it");
    const example = html("details.example", html("summary", "An example"), html("pre", game.example), use);
    return field("text", html("label", { for: "position" }, "Position"), example, input);
  },
};

/** Only rules that differ from the usual are sent, since a pasted position may bring its own. */
function ruleField(rule, rules) {
  const now = rules[rule.key] ?? rule.default;
  function set(value) {
    if (value === rule.default) delete rules[rule.key];
    else rules[rule.key] = value;
  }
  const id = `rule-${rule.key}`;
  const inputs = typeof rule.default === "boolean"
    ? html("input", { id, type: "checkbox", checked: now, onchange: ({ target }) => set(target.checked) })
    : menu(id, rule, now, set);
  const words = html("div.words", html("label", { for: id }, rule.label), html("span.soft", rule.help));
  return field(`rules.${rule.key}`, html("div.row", words, html("span.inputs", inputs)));
}

function menu(id, { label, choices, min, max }, now, set) {
  const chosen = choices.findIndex(({ value }) => value === now);
  const setTyped = () => set(/^\s*\d{1,9}\s*$/.test(other.value) ? Number(other.value) : other.value);
  const other = html("input", {
    type: "text", inputmode: "numeric", size: 6, value: chosen < 0 && String(now), hidden: chosen >= 0,
    placeholder: `${min}–${max}`, "aria-label": `${label}, from ${min} to ${max}`, oninput: setTyped,
  });
  function change() {
    const choice = choices[select.selectedIndex];
    other.hidden = Boolean(choice);
    if (choice) set(choice.value);
    else setTyped();
  }
  const options = [...choices.map((choice) => capital(choice.label)), ...(max === undefined ? [] : [OTHER])];
  const select = html("select", { id, onchange: change }, options.map((words) => html("option", words)));
  select.selectedIndex = chosen < 0 ? choices.length : chosen;
  return [select, other];
}

function segments(key, label, options, chosen, changed = () => {}) {
  const buttons = options.map(([value, words]) => {
    function choose() {
      chosen[key] = value;
      changed();
    }
    return html("label", html("input", { type: "radio", name: key, checked: chosen[key] === value, onchange: choose }), words);
  });
  return html("div.segments", { role: "radiogroup", "aria-label": label }, buttons);
}

function typed(tag, chosen, key, attributes) {
  const input = html(tag, { ...attributes, autocomplete: "off", oninput: () => (chosen[key] = input.value) });
  input.value = chosen[key] ?? "";
  return input;
}

function field(name, ...parts) {
  return html("div.field", { "data-field": name }, parts, html("p.error", { role: "alert" }));
}

function miniature(name) {
  if (name === null) return html("div.gap");
  const card = cardElement(name);
  card.classList.toggle("ct-down", !name);
  return card;
}
