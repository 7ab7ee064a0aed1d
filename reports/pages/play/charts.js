// Axes for small SVG charts. They are drawn in real pixels, so text keeps its size on a phone.

import { fill, svg } from "./dom.js";

const MARGIN = { top: 12, right: 14, bottom: 36, left: 42 };

/**
 * Keep a chart drawn at the size that CSS gives it. An axis is `{from, to, ticks, format, title}`,
 * where `ticks(pixels)` lists values, and `draw(x, y)` gets the two scales and returns the marks.
 */
export function chart(attributes, across, up, draw, signal) {
  const picture = svg("svg.chart", attributes);
  const sizes = new ResizeObserver(([{ contentRect: { width, height } }]) => {
    if (!width) return;
    const [left, right] = [MARGIN.left, width - MARGIN.right];
    const [x, y] = [scale(across, left, right), scale(up, height - MARGIN.bottom, MARGIN.top)];
    fill(
      picture,
      up.ticks(height).map((value) => [
        svg("line.grid", { x1: left, x2: right, y1: y(value), y2: y(value) }),
        svg("text.up", { x: left - 6, y: y(value) }, up.format(value)),
      ]),
      across.ticks(right - left).map((value) =>
        svg("text.across", { x: x(value), y: height - 20 }, across.format(value)),
      ),
      svg("text.across", { x: (left + right) / 2, y: height - 4 }, across.title),
      draw(x, y),
    );
  });
  sizes.observe(picture);
  signal.addEventListener("abort", () => sizes.disconnect());
  return picture;
}

export const SHARES = { from: 0, to: 1, ticks: () => [0, 0.5, 1], format: (share) => `${100 * share}%` };

/** Round whole numbers up to `most`, about `gap` pixels apart. */
export function wholeTicks(least, most, gap = 55) {
  return (pixels) => {
    const rough = Math.max(1, ((most - least) * gap) / pixels);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find((times) => power * times >= rough);
    const ticks = Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
    return ticks.filter((tick) => tick >= least);
  };
}

function scale({ from, to }, start, end) {
  const pixelsEach = (end - start) / (to - from);
  const toPixels = (value) => start + (value - from) * pixelsEach;
  toPixels.invert = (pixels) => from + (pixels - start) / pixelsEach;
  return toPixels;
}
