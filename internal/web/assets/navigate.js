// Moves between pages without reloading, so that the worker stays warm.

import { all, maybe, on, one, parse, unlessAborted, warn } from "./dom.js";
import { language, setLanguage, withLanguage } from "./language.js";
import { home, isStatic, requestText, routeOf } from "./request.js";
import { amend, entry, gameOf, mine, over, read, setMine, setOver, write } from "./store.js";

const html = document.documentElement;
const classes = html.classList;
let visit = new AbortController();

/** onPage runs setUp for every page shown. Its signal is aborted when the page is left. @param {(left: AbortSignal) => unknown} setUp */
export function onPage(setUp) {
  document.addEventListener("creel:page", () => setUp(visit.signal));
}

/** go opens a page, and takes along whatever lies over the player. @param {string} route @param {string} [kept] inputs that become the player's own */
export function go(route, kept) {
  history.pushState({ ...entry(), route }, "", home + withLanguage(route));
  const game = gameOf(route);
  for (const [name, value] of new URLSearchParams(kept)) {
    setMine(game, { [name]: value });
    setOver(game, new URLSearchParams([...over(game)].filter(([each]) => each !== name)));
  }
  return show(true);
}

// refresh draws the page again, for a player or files that have changed.
export const refresh = () => show(false);

/**
 * showAddress puts a complete route in the address bar. If its player is the visitor's own it gets this
 * browser's mark, so that a bookmark opens on whoever plays by then. To any other browser it is a link.
 */
export function showAddress(route = "") {
  const game = gameOf(route);
  const isOwn = game && !over(game).size;
  if (isOwn && !read("mark")) write("mark", Math.random().toString(36).slice(2, 6));
  amend({}, home + route + (isOwn ? `&_by=${read("mark")}` : ""));
}

// currentRoute returns what the history entry asks. An address from elsewhere is given its entry here.
function currentRoute() {
  if (entry().route === undefined) {
    const route = routeOf(location.href);
    const query = new URLSearchParams(route.split("?")[1]);
    setLanguage(new URLSearchParams(location.href.split("?")[1]).get("lang"));
    amend(query.get("_by") === read("mark") ? { route: `${route}&_own` } : { route, filesAside: query.has("v") });
  }
  return entry().route ?? routeOf(location.href);
}

const isShellForeign = () => (language() || "en") !== html.lang;

/** translateShell takes what surrounds every page from the first page, which needs no engine. @param {AbortSignal} signal */
async function translateShell(signal) {
  try {
    const first = parse(await requestText("", { headers: { "Creel-Defer": "1" }, signal }));
    const parts = all("[data-shell]", first);
    for (const [i, part] of all("[data-shell]").entries()) part.replaceWith(parts[i]);
    html.lang = first.documentElement.lang;
  } finally {
    classes.remove("translating");
  }
}

/** @param {boolean} isNew whether the visitor has come from another page */
async function show(isNew) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  classes.add("loading");
  try {
    const route = currentRoute();
    if (isShellForeign()) await translateShell(signal);
    if (language()) amend({}, home + withLanguage(routeOf(location.href)));
    const next = parse(await requestText(route, { headers: { "Creel-Defer": "1" }, signal }));
    document.title = next.title;
    // The last answer stays until the next one comes, so that the page does not jump.
    if (!isNew) for (const part of all(".question > :is(#lead, #detail)")) maybe(`#${part.id}`, next)?.replaceWith(part);
    for (const part of [".top nav", "#page", "#trouble"]) one(part).replaceWith(one(part, next));
    start();
    if (isNew) {
      scrollTo(0, 0);
      one("h1").focus({ preventScroll: true });
    }
  } catch (error) {
    unlessAborted(warn)(error);
  }
  if (!signal.aborted) classes.remove("loading", "starting", "unsure");
}

function start() {
  const page = maybe("form[data-over]");
  if (page) setOver(gameOf(currentRoute()), page.dataset.over ?? "");
  document.dispatchEvent(new Event("creel:page"));
}

/** begin takes over the page that the browser loaded, unless it was made without what the browser holds. @param {boolean} hasFiles */
export function begin(hasFiles) {
  const returning = entry().route !== undefined;
  const route = currentRoute();
  const isUnfit = isStatic || returning || route.endsWith("&_own") || hasFiles || mine(gameOf(route)).size;
  if (isShellForeign() || (route && isUnfit)) {
    maybe(".question")?.remove();
    refresh();
  } else {
    classes.remove("unsure");
    start();
  }
}

on("click", "a[href]:not([data-outside],[data-skip],[hreflang])", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || !link.href.startsWith(home)) return;
  event.preventDefault();
  const route = routeOf(link.href);
  // A dashboard and its plan are the same question, so its inputs go along.
  go("same" in link.dataset ? (entry().route ?? "").replace(/^[^?]*/, route) : route, link.dataset.keeps);
});

on("click", "a[hreflang]", async ({ hreflang }, event) => {
  event.preventDefault();
  setLanguage(hreflang);
  write("language", hreflang);
  await refresh();
  maybe("a[hreflang]")?.focus();
});

on("click", "[data-skip]", (_, event) => {
  event.preventDefault();
  one("h1").focus();
});

// This also comes for a link pasted into the static site, which changes only the fragment.
addEventListener("popstate", () => show(true));
// Back can bring a page as it was left, with whoever played then.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());

// The list of pages is a sidebar where there is room, and a menu elsewhere.
const roomy = matchMedia("(min-width: 75rem)");
function fitSidebar() {
  for (const list of all(".side details")) list.open = roomy.matches;
}
roomy.addEventListener("change", fitSidebar);
onPage(fitSidebar);
