// The record: how the person does in each game, and every game played.

import { get } from "../api.js";
import { fill, html, pause, setTitle, waiting } from "../dom.js";
import { capital, count, helpWords, in100, percent, RESULTS } from "../words.js";
import { overTime, skillLadder } from "./figures.js";

const ASK_AGAIN = 2500;
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export async function showRecord(main, signal) {
  setTitle("Record");
  const body = html("div", waiting("Counting your games…"));
  fill(main, html("div.sheet.record", html("h1", "Your record"), body));
  const { file } = await get("setup", signal);
  let reviewing;
  for (;;) {
    const record = await get("record", signal);
    if (record.reviewing !== reviewing) redraw(body, record.total ? contents(record, file, signal) : empty());
    reviewing = record.reviewing;
    if (!reviewing) return;
    await pause(ASK_AGAIN);
  }
}

/** What the reader has opened stays open, and the focus stays on its link. */
function redraw(body, parts) {
  const all = (selector) => [...body.querySelectorAll(selector)];
  const [open, focus] = [all("details").map((one) => one.open), all("a, summary").indexOf(document.activeElement)];
  fill(body, parts);
  all("details").forEach((one, index) => (one.open = open[index] ?? one.open));
  all("a, summary")[focus]?.focus({ preventScroll: true });
}

function empty() {
  return html(
    "div.answer.empty",
    html("h2", "No games yet"),
    html("p", "Each game that you play is kept here, with its review. After a few you will see how often you win, "
      + "what your errors cost, and where you stand between random play and our expert."),
    html("p.buttons", html("a.button.primary", { href: "#/new" }, "Play a game")),
  );
}

function contents({ groups, games, total, reviewing }, file, signal) {
  const helped = groups.filter(({ kind }) => kind === "helped");
  const section = (one) => group(one, one === groups[0], signal);
  return [
    reviewing > 0 && waiting(`Still reviewing ${count(reviewing, "game")}. The errors will follow.`),
    !groups.length && html("p", "Your figures will stand here once a game has ended."),
    groups.filter((one) => !helped.includes(one)).map(section),
    helped.length > 0 && html(
      "section.helped",
      html("h2", "With help"),
      html("p.soft", "Games with a hint, an undo or a second try are counted apart."),
      helped.map(section),
    ),
    html("h2", games.length < total ? `The latest ${games.length} of ${total} games` : "Your games"),
    html("p.soft.file", "They are saved in ", html("code", file), "."),
    html("ul.games", games.map(listed)),
  ];
}

function group(found, open, signal) {
  const tally = `${found.won} of ${found.played} won (${percent(found.won / found.played)})`;
  const answers = [found.answer, found.errors_answer, found.trend_answer].filter(Boolean);
  return html(
    "details.group",
    { open },
    html("summary", html("strong", found.title), html("span.soft", tally)),
    html("div.answer", answers.map((answer) => html("p", answer))),
    overTime(found, signal),
    found.skill ? skillLadder(found) : found.no_skill && html("p.soft", found.no_skill),
    html("details.numbers", html("summary.soft", found.table.caption), table(found.table)),
  );
}

function table({ header, rows }) {
  const row = (tag, cells) => html("tr", cells.map((cell) => html(tag, cell)));
  return html("div.scroll", html("table", html("thead", row("th", header)), html("tbody", rows.map((cells) => row("td", cells)))));
}

function listed({ id, title, deal_words, when, status, moves, helped, errors }) {
  const playing = status === "playing";
  const facts = [DAY.format(new Date(when)), capital(deal_words), count(moves, "move")];
  if (errors !== null) facts.push(`errors cost ${in100(errors)} in 100`);
  return html(
    "li",
    html(
      "a",
      { href: `#/${playing ? "game" : "review"}/${id}` },
      html(`span.status.${status}`, RESULTS[status]),
      html("span.which", title, " ", helped.length > 0 && html("span.tag", `With ${helpWords(helped)}`)),
      html("span.soft", facts.map((fact) => html("span", fact))),
      html("span.open", playing ? "Continue" : "Review"),
    ),
  );
}
