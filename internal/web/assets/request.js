// Routes, and requests for them: to the server, or on the static site to its worker.

import { one } from "./dom.js";

export const isStatic = "static" in document.documentElement.dataset;

// home ends in "/" on a server and in "#/" on the static site. A route follows it.
export const home = one("a#home").href;

export function routeOf(/** @type {string} */ address) {
  return address.startsWith(home) ? address.slice(home.length).split("#")[0] : "";
}

/** @type {(route: string, options: RequestInit) => Promise<Response>} */
const send = isStatic
  ? (await import("./engine.js")).send
  : (route, options) =>
      fetch(home + route, options).catch((error) => {
        throw error.name === "AbortError" ? error : new Error("Creel’s server did not answer. Is “creel serve” still running?");
      });

/** request returns the response's body. A failure is thrown in words fit to show. @param {string} route @param {RequestInit} options */
export async function request(route, options) {
  const response = await send(route, options);
  const body = await response.blob();
  if (response.ok || body.type.startsWith("text/html")) return body;
  const text = await body.text();
  const reason = body.type.includes("json") ? JSON.parse(text).detail : text.trim();
  throw new Error(`That did not work: ${reason}.`);
}

/** requestText never returns the reply to a request that has been aborted. @param {string} route @param {RequestInit} options */
export async function requestText(route, options) {
  const text = await (await request(route, options)).text();
  options.signal?.throwIfAborted();
  return text;
}
