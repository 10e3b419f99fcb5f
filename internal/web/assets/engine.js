// The static site's stand-in for a server: the same handler as wasm, in a worker.

import { say } from "./dom.js";
import { isTranslated, language, withoutLanguage } from "./language.js";
import { keeping } from "./offline.js";
import { gameOf } from "./store.js";

/** @import { Options } from "./request.js" */

// Go in wasm cannot be interrupted, so cancelling means replacing the worker.
// That takes about this long, so shorter work is left to finish.
const patienceMs = 300;

const needsFullBuild = 501;
const modules = new Map();
const catalogs = new Map();
let running = "";
let /** @type {Worker | undefined} */ worker, /** @type {Promise<unknown>} */ queue;
let hasFullBuild = false;

// Each game has a module of its own. The full build, which reads workbooks, zips and override files, has every page.
function moduleFor(/** @type {string} */ route) {
  if (hasFullBuild) return "all";
  return gameOf(route) || (["", "player", "sort/"].includes(route) ? "webfishing" : "general");
}

async function fetchAsset(/** @type {string} */ name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

/** @param {Error} error @returns {never} */
function notLoaded(error) {
  throw new Error(say("not-loaded", error.message));
}

// The module is gzipped under a name of its own, since a file host may compress nothing.
async function download(/** @type {string} */ name) {
  const wasm = (await fetchAsset(`${name}.wasmz`)).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

function compiled(/** @type {string} */ name) {
  if (!modules.has(name)) modules.set(name, download(name));
  return modules.get(name).catch((/** @type {Error} */ error) => {
    modules.delete(name);
    notLoaded(error);
  });
}

// catalog returns the language's messages, which no module carries.
async function catalog() {
  if (!isTranslated()) return undefined;
  const tag = language();
  if (!catalogs.has(tag)) catalogs.set(tag, await (await fetchAsset(`${tag}.json`).catch(notLoaded)).text());
  return { tag, text: catalogs.get(tag) };
}

function stop() {
  worker?.terminate();
  worker = undefined;
}

async function start(/** @type {string} */ name) {
  if (worker && running === name) return;
  const module = await compiled(name);
  stop();
  running = name;
  worker = new Worker(new URL("worker.js", import.meta.url));
  await exchange({ module });
}

/** @param {object} message @param {AbortSignal | null} [signal] */
function exchange(message, signal) {
  let /** @type {number} */ timer, /** @type {() => void} */ cancel;
  return new Promise((resolve, reject) => {
    const fail = (/** @type {Error} */ error) => {
      stop();
      reject(error);
    };
    const crash = () => fail(new Error(say("crashed")));
    cancel = () => (timer = setTimeout(fail, patienceMs, signal?.reason));
    signal?.addEventListener("abort", cancel);
    if (!worker) return crash();
    worker.onmessage = ({ data }) => (data.crashed ? crash() : resolve(data));
    worker.onerror = crash;
    worker.postMessage(message);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  });
}

async function serve(/** @type {string} */ route, /** @type {Options} */ { signal, method = "GET", headers = {}, files = [] }) {
  signal?.throwIfAborted();
  const message = { route, method, headers: Object.entries(headers), files, catalog: await catalog() };
  await start(moduleFor(route));
  signal?.throwIfAborted();
  let reply = await exchange(message, signal);
  if (reply.status === needsFullBuild) {
    await start("all");
    hasFullBuild = true;
    signal?.throwIfAborted();
    reply = await exchange(message, signal);
  }
  return new Response(reply.body, { status: reply.status, headers: { "Content-Type": reply.type } });
}

/** send is fetch for a route. Requests take turns. @param {string} route @param {Options} options */
export function send(route, options) {
  // The first page needs both games, so it comes ready made.
  if (!route) return fetch(isTranslated() ? `assets/${language()}.html` : "index.html", { signal: options.signal });
  const response = queue.then(() => serve(route, options));
  queue = response.catch(() => {});
  return response;
}

// Load while the visitor reads the first page. A failure is met again, and shown, by the first request.
queue = keeping.then(() => start(moduleFor(withoutLanguage(location.hash.slice(2))))).catch(() => {});
