// A key does the same wherever the focus is. Controls keep Tab, Enter, and the arrows up and down.

export function listenForKeys(actions) {
  const actionOf = (event) => {
    // Many keyboards type a bracket with AltGr or Option.
    const modified = event.metaKey || ((event.ctrlKey || event.altKey) && !/^[[\]]$/.test(event.key));
    return modified ? undefined : actions[event.key.toLowerCase()];
  };
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.type === "checkbox") event.target.click();
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    if (!(event.repeat && event.key === " ")) action();
  });
  // Firefox presses the control in focus when Space comes up.
  addEventListener("keyup", (event) => actionOf(event) && event.preventDefault());
}
