// Everything from the run is set as text, never as markup.

export const byId = (id) => document.getElementById(id);

/** `classes` is a text, or a list in which anything false is left out. */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = [classes].flat().filter(Boolean).join(" ");
  made.append(...children);
  return made;
}
