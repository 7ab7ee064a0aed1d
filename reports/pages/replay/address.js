// The address keeps the place as #chapter/step, so that a moment can be bookmarked or sent on.

// Safari throws after 100 changes in 30 seconds. A burst, and then one a pause, stays below that.
const BURST = 20;
const PAUSE = 400;
let allowance = BURST;
let waiting = null;

const placeIn = (address) => new URL(address).hash.slice(1).split("/").map(Number);

function write() {
  if (waiting === null || allowance === 0) return;
  if (waiting !== location.hash) {
    history.replaceState(null, "", waiting);
    allowance--;
  }
  waiting = null;
}

/** Put a place in the address, now or shortly. A notebook's frame has no address to keep. */
export function keepPlace(chapter, step) {
  if (window !== top) return;
  waiting = `#${chapter}/${step}`;
  write();
}

/** Call `open(chapter, step)` with the address's place, now and whenever someone changes it. */
export function followAddress(open) {
  addEventListener("hashchange", (event) => open(...placeIn(event.newURL)));
  setInterval(() => {
    allowance = Math.min(allowance + 1, BURST);
    write();
  }, PAUSE);
  open(...placeIn(location.href));
}
