// Cards glide from where they were last seen, and turn over where they come to light.

const EASING = "cubic-bezier(.25, .7, .3, 1)";
const ABOVE_ALL = 100;
const FED_BY = { waste: "stock", stock: "waste" };

/** Take down where everything is seen now. Call the result once the new scene is laid out. */
export function noteWhereabouts(felt, duration) {
  const timing = { duration, easing: EASING };
  const elements = felt.querySelectorAll("[data-card], [data-place]");
  const boxes = new Map([...elements].map((each) => [each, each.getBoundingClientRect()]));
  const homes = new Map([...elements].map((each) => [each, each.dataset.in]));

  function origin(card) {
    const feeder = FED_BY[card.dataset.in];
    return boxes.get(card) ?? (feeder && boxes.get(felt.querySelector(`[data-place=${feeder}]`)));
  }

  return () => {
    const cards = [...felt.querySelectorAll("[data-card]")];
    const ends = cards.map((card) => card.getBoundingClientRect());
    cards.forEach((card, order) => {
      const start = origin(card);
      if (!start) return card.animate({ transform: ["scaleX(0)", "none"] }, timing);
      const [x, y] = [start.left - ends[order].left, start.top - ends[order].top];
      if (Math.hypot(x, y) < 1) return;
      // Cards that only close up in their place stay under those that lie on them.
      const travels = homes.get(card) !== card.dataset.in;
      const lift = travels ? { zIndex: [ABOVE_ALL + order, ABOVE_ALL + order] } : {};
      card.animate({ transform: [`translate(${x}px, ${y}px)`, "none"], ...lift }, timing);
    });
  };
}

export function motionIsWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
