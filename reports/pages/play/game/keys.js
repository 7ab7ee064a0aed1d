// The keys of a game, and the dialog that lists them.

import { dialog, html, isTaken } from "../dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS = [
  [["←", "→", "↑", "↓"], "Go from card to card"],
  [["1", "…", "9"], { klondike: "Go to that pile", freecell: "Go to that column; 0 is the tenth", gaps: "Go to the first gap, the second, and so on" }],
  [["W"], { klondike: "Go to the waste", freecell: "Go to the cells" }],
  [["Enter"], "Make the likeliest move"],
  [["Space"], "Pick a card up, and put it down"],
  [["Esc"], "Put it back"],
  [["T"], { klondike: "Turn the stock", gaps: "Redeal" }],
  [["H"], "Hint"],
  [["U"], "Undo"],
  [["G"], "Give up"],
  [["?"], "This list"],
];

export function useKeys({ board, cursor, hand, actions }, signal) {
  const goTo = (place) => place && cursor.goTo(board.top(place.dataset.place));
  const ofKind = (...kinds) => board.places.filter(({ dataset }) => kinds.includes(dataset.kind));
  const gaps = () => ofKind("slot").filter(({ dataset }) => !board.cardsIn(dataset.place).length);
  const letters = {
    t: () => hand.turn(),
    w: () => goTo(ofKind("waste", "cell")[0]),
    h: actions.hint,
    u: actions.undo,
    g: actions.giveUp,
    "?": actions.explain,
    escape() {
      hand.session.inTurn(() => cursor.goBack());
      hand.putDown();
    },
  };

  // A move may change what lies under the cursor, so the keys wait their turn as taps do.
  function actionOf({ key, target }) {
    const inTurn = (action) => () => hand.session.inTurn(action);
    if (key in ARROWS) return inTurn(() => (cursor.isOnTable ? cursor.step(...ARROWS[key]) : cursor.goTo(cursor.spot)));
    if (/^\d$/.test(key)) return inTurn(() => goTo([...ofKind("pile"), ...gaps()][(Number(key) || 10) - 1]));
    if (key !== "Enter" && key !== " ") return letters[key.toLowerCase()];
    if (target.closest("a, button, summary")) return null;
    if (!cursor.isOnTable) return () => cursor.goTo(cursor.spot);
    return () => hand[key === " " ? "pickUp" : "tap"](() => cursor.spot);
  }

  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.target.closest("dialog");
    const action = isUndo ? actions.undo : !isTaken(event) && actionOf(event);
    if (!action || hand.session.state.status !== "playing") return;
    event.preventDefault();
    if (!event.repeat || event.key in ARROWS) action();
  }, { signal });
}

export function explain({ game, title, how_to_play }, signal) {
  const rows = KEYS.map(([keys, meaning]) => {
    const words = typeof meaning === "string" ? meaning : meaning[game];
    return words && html("tr", html("td", keys.map((key) => [key === "…" ? key : html("kbd", key), " "])), html("td", words));
  });
  const body = [
    html("p", how_to_play),
    html("p", "Drag a card, or tap it for its likeliest move. To choose the place without dragging, hold the card or "
      + "right-click it, and then tap the place. A hint or an undo marks the game as helped, and your record counts it apart."),
    html("table.keys", html("tbody", rows)),
  ];
  return dialog(`How to play ${title}`, body, [{ label: "Close", primary: true }], signal);
}
