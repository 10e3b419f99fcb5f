// Routes, and requests for them: to the server, or on the static site to its worker.

import { one, say } from "./dom.js";
import { language, withoutLanguage } from "./language.js";
import { gameOf, playerHeaders } from "./store.js";

/** @import { Held } from "./files.js" */
/** @typedef {{method?: string, headers?: Record<string, string>, files?: Held[], signal?: AbortSignal}} Options */

export const isStatic = "static" in document.documentElement.dataset;

// home ends in "/" on a server and in "#/" on the static site. A route follows it.
export const home = withoutLanguage(one("a#home").href);

/** routeOf leaves out the language, which belongs to the tab. @param {string} address */
export const routeOf = (address) => (address.startsWith(home) ? withoutLanguage(address.slice(home.length).split("#")[0]) : "");

/** @param {string} route @param {Options} options */
function sendToServer(route, { files = [], ...options }) {
  const body = new FormData();
  for (const { slot, name, bytes } of files) body.append(slot, new Blob([bytes]), name);
  return fetch(home + route, { ...options, body: files.length ? body : null }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error(say("no-server"));
  });
}

const send = isStatic ? (await import("./engine.js")).send : sendToServer;

/** request returns the reply's body, for whoever plays. A failure is thrown in words fit to show. @param {string} route @param {Options} options */
export async function request(route, options) {
  const headers = { "Creel-Language": language(), ...playerHeaders(gameOf(route)), ...options.headers };
  const response = await send(route, { ...options, headers });
  const type = response.headers.get("Content-Type") ?? "";
  if (response.ok || type.startsWith("text/html")) return response;
  throw new Error(say("failed", type.includes("json") ? (await response.json()).detail : (await response.text()).trim()));
}

/** requestText never returns the reply to a request that has been aborted. @param {string} route @param {Options} options */
export async function requestText(route, options) {
  const text = await (await request(route, options)).text();
  options.signal?.throwIfAborted();
  return text;
}
