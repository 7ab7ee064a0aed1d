// Elements are built from nodes and text, never from markup, so that users' text stays text.

/** `html("p.note", {role: "alert", onclick}, "text", child)`. The attributes may be left out. */
export function html(name, ...parts) {
  return build("http://www.w3.org/1999/xhtml", name, parts);
}

export function svg(name, ...parts) {
  return build("http://www.w3.org/2000/svg", name, parts);
}

/** Replace the children. Lists are flattened, and null, false and "" are skipped. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isSomething));
  return element;
}

export function waiting(words) {
  return html("p.waiting", { role: "status" }, html("span.spinner"), words);
}

export function setTitle(words) {
  document.title = `${words} · cardluck`;
}

/** Show a modal dialog, and resolve to the value of the button that closes it, or to "". */
export function dialog(title, body, buttons, signal) {
  const row = html("p.buttons", buttons.map(({ label, value = "", primary }) =>
    html(primary ? "button.primary" : "button", { onclick: () => box.close(value) }, label),
  ));
  const box = html("dialog", { "aria-label": title }, html("h2", title), body, row);
  document.body.append(box);
  box.showModal();
  signal.addEventListener("abort", () => box.close(""));
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    });
  });
}

/** Whether a key press is the browser's, a dialog's or a field's, and no shortcut of ours. */
export function isTaken(event) {
  const elsewhere = event.target.closest?.("dialog, input, select, textarea");
  return Boolean(elsewhere) || event.altKey || event.ctrlKey || event.metaKey;
}

export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function build(namespace, name, parts) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElementNS(namespace, tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else if (value != null && value !== false) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, parts);
}

function isSomething(child) {
  return child != null && child !== false && child !== "";
}
