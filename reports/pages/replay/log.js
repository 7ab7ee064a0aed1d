// The list of events. It ends at the step shown, unless asked for what is to come.
import { element } from "./dom.js";

// A very long chapter is listed only so far around the step shown.
const REACH = 2000;

export class Log {
  #list;
  #steps = [];
  #skipped;
  #first = 0;

  constructor(list, choose) {
    this.#list = list;
    list.onclick = (event) => {
      const line = event.target.closest("li");
      if (line) choose(Number(line.dataset.step));
    };
  }

  open(steps, skipped) {
    this.#steps = steps;
    this.#skipped = skipped;
    this.#list.replaceChildren();
  }

  show(at, ahead) {
    const list = this.#list;
    const first = Math.max(0, Math.floor(at / REACH) - 1) * REACH;
    const length = (ahead ? Math.min(this.#steps.length, first + 3 * REACH) : at + 1) - first;
    const was = list.querySelector("[aria-current]");
    if (was) this.#mark(was, false);
    if (first !== this.#first) list.replaceChildren();
    this.#first = first;
    let lines = list.childElementCount;
    for (; lines > length; lines--) list.lastChild.remove();
    for (; lines < length; lines++) list.append(this.#line(first + lines));

    const line = list.children[at - first];
    this.#mark(line, true);
    list.scrollTop = line.offsetTop - list.clientHeight / 2;
  }

  #line(index) {
    const step = this.#steps[index];
    const line = element("li", step.weight, element("b", "", step.when), element("span", "", step.text));
    line.dataset.step = index;
    this.#mark(line, false);
    return line;
  }

  #mark(line, current) {
    line.hidden = !current && this.#skipped(this.#steps[line.dataset.step]);
    if (current) line.setAttribute("aria-current", "step");
    else line.removeAttribute("aria-current");
  }
}
