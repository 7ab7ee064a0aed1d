// Requests to the server, whose routes app/server/ lists, and the wait for one that has gone.

import { pause } from "./dom.js";

const KNOCK_EVERY = 700;
let comeback = null;

/** It has the events "gone" and "back". */
export const server = new EventTarget();

/** The server's "no". It may name the `field` at fault or the game that is `playing`, or bring the current `state`. */
export class Refusal extends Error {
  constructor({ error, field, playing, state }) {
    super(error);
    Object.assign(this, { field, playing, state });
  }
}

export class Gone extends Refusal {
  constructor() {
    super({ error: "cardluck did not answer. Try again once it is running." });
  }
}

/** A question is asked again when the server is back. */
export async function get(path, signal) {
  for (;;) {
    try {
      return await request(path, { signal });
    } catch (error) {
      if (!(error instanceof Gone)) throw error;
      await comeback;
    }
  }
}

/** An action is never repeated: it may have been saved just before the server went. */
export function post(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

async function request(path, options) {
  let response, text;
  try {
    response = await fetch(`/api/${path}`, { cache: "no-store", ...options });
    text = await response.text();
  } catch {
    options.signal?.throwIfAborted();
    comeback ??= knock();
    throw new Gone();
  }
  if (!response.headers.get("Content-Type")?.includes("json")) {
    throw new Refusal({ error: `cardluck failed (status ${response.status}). Its terminal says why.` });
  }
  if (!response.ok) throw new Refusal(JSON.parse(text));
  return JSON.parse(text);
}

async function knock() {
  const notice = document.querySelector("#gone");
  notice.hidden = false;
  server.dispatchEvent(new Event("gone"));
  do await pause(KNOCK_EVERY);
  while (!(await fetch("/api/setup", { cache: "no-store" }).then(({ ok }) => ok, () => false)));
  notice.hidden = true;
  comeback = null;
  server.dispatchEvent(new Event("back"));
}
