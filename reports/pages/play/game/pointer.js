// Dragging, tapping and pressing, with a mouse, a finger or a pen.

const DRAG_FROM = 6; // pixels
const STILL_A_TAP = { pixels: 14, milliseconds: 250 };
const LONG_PRESS = 500;
const TIMER_SLACK = 50;
const DOUBLE_TAP = { pixels: 16, milliseconds: 280 };
const ABOVE_ALL = 500;

export function usePointer(board, hand, view) {
  const { element } = board;
  let press = null;
  let lastTap = null;
  const isStock = ({ place }) => board.place(place).dataset.kind === "stock";

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const spot = board[event.pointerType === "touch" ? "spotUnderFinger" : "spotAt"](event.clientX, event.clientY);
    if (!spot) return hand.putDown();
    element.setPointerCapture(event.pointerId);
    const again = event.pointerType !== "mouse" && lastTap && isWithin(DOUBLE_TAP, lastTap, event);
    press = { spot, start: event, now: event, again, cards: null };
    if (event.pointerType !== "mouse" && !isStock(spot) && !hand.choice) press.timer = setTimeout(hold, LONG_PRESS);
  });

  // Only this event tells what the system counts as a double click.
  element.addEventListener("mousedown", (event) => {
    if (press) press.again = event.detail === 2;
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    press.now = event;
    if (!press.cards && press.spot.card && distance(press.start, event) > DRAG_FROM) lift();
    if (press.cards) carry();
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { spot, start, again, cards, held } = press;
    const near = cards && placesNear(board, carriedBox());
    release();
    if (cards && !isWithin(STILL_A_TAP, start, event)) return hand.drop(spot, near);
    if (cards) view.settle();
    if (held && event.timeStamp - start.timeStamp >= LONG_PRESS - TIMER_SLACK) return;
    if (held) hand.putDown(); // it was a tap, whose end reached a busy page late
    if (!cards && distance(start, event) > 2 * STILL_A_TAP.pixels) return;
    // The second of two taps would hit the card that the first uncovered. A stock is tapped fast.
    const isSecond = again && !isStock(spot);
    lastTap = isSecond ? null : event;
    if (!isSecond) hand.tap(() => spot);
  });

  element.addEventListener("pointercancel", () => {
    if (!press) return;
    release();
    view.settle();
  });

  // Or Chrome takes a quick drag for a fling, and spends the next tap on stopping that.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });

  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const spot = !press && board.spotAt(event.clientX, event.clientY);
    if (spot) hand.pickUp(() => spot);
  });

  // An answer to an earlier move may redraw the table in the middle of a drag.
  element.addEventListener("drawn", () => {
    if (!press?.cards) return;
    lift();
    if (press.cards.length) carry();
    else release();
  });

  function hold() {
    const { spot } = press;
    press.held = true;
    hand.pickUp(() => spot);
  }

  /** The cards hang on animations, since the table then lets them glide on from where they are. */
  function lift() {
    clearTimeout(press.timer);
    press.cards = board.run(press.spot);
    for (const card of press.cards) card.getAnimations().forEach((animation) => animation.cancel());
    press.holds = press.cards.map((card) => card.animate(null, { fill: "forwards" }));
    board.light("carried", press.cards);
  }

  function carry() {
    const transform = `translate(${press.now.clientX - press.start.clientX}px, ${press.now.clientY - press.start.clientY}px)`;
    press.holds.forEach(({ effect }, order) => effect.setKeyframes({ transform, zIndex: ABOVE_ALL + order }));
  }

  function carriedBox() {
    return press.cards[0]?.getBoundingClientRect() ?? new DOMRect();
  }

  function release() {
    clearTimeout(press.timer);
    board.light("carried", []);
    press = null;
  }
}

/** The places that a card covers, the most covered first; or else the one that it just misses. */
function placesNear(board, card) {
  const covering = (margin) =>
    board.places
      .map((place) => {
        const box = board.box(place);
        const width = Math.min(card.right + margin, box.right) - Math.max(card.left - margin, box.left);
        const height = Math.min(card.bottom + margin, box.bottom) - Math.max(card.top - margin, box.top);
        return [place.dataset.place, Math.max(width, 0) * Math.max(height, 0)];
      })
      .filter(([, area]) => area > 0.06 * card.width * card.height)
      .sort((one, other) => other[1] - one[1])
      .map(([id]) => id);
  const covered = covering(0);
  return covered.length ? covered : covering(card.width / 2).slice(0, 1);
}

function distance(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

function isWithin({ pixels, milliseconds }, first, second) {
  return distance(first, second) < pixels && second.timeStamp - first.timeStamp < milliseconds;
}
