// Moves between pages without reloading, so that files stay chosen and the worker stays warm.

import { all, on, one, parse, unlessAborted } from "./dom.js";
import { home, isStatic, requestText, routeOf } from "./request.js";
import { remembered } from "./store.js";

let visit = new AbortController();

/** onPage runs setUp for every page shown. Its signal is aborted when the page is left. @param {(left: AbortSignal) => unknown} setUp */
export function onPage(setUp) {
  document.addEventListener("creel:page", () => setUp(visit.signal));
}

// The tab's own entries in the history are marked, to tell them from a link pasted over its address.
const own = true;

export const currentRoute = () => routeOf(location.href);
export const setRoute = (route = "") => history.replaceState(own, "", home + route);
const isComplete = (/** @type {string} */ route) => new URLSearchParams(route.split("?")[1]).has("v");

export function go(/** @type {string} */ route) {
  history.pushState(own, "", home + route);
  return show({ focus: true });
}

// show draws the page that the address names.
export async function show({ focus = false } = {}) {
  visit.abort();
  visit = new AbortController();
  const route = currentRoute();
  const classes = document.documentElement.classList;
  classes.add("loading");
  try {
    const headers = { "Creel-Defer": "1", "Creel-Remembered": remembered(route).toString() };
    const next = parse(await requestText(route, { headers, signal: visit.signal }));
    document.title = next.title;
    for (const part of [".top nav", "#page", "#trouble"]) one(part).replaceWith(one(part, next));
    classes.remove("loading", "starting");
    document.dispatchEvent(new Event("creel:page"));
    if (focus) {
      scrollTo(0, 0);
      one("h1").focus({ preventScroll: true });
    }
  } catch (error) {
    unlessAborted((message) => {
      classes.remove("loading", "starting");
      one("#trouble").textContent = message;
    })(error);
  }
}

// begin takes over the page that the browser loaded, unless it is not the one to show.
export function begin() {
  const route = currentRoute();
  history.replaceState(own, "");
  if (isStatic ? route : !isComplete(route) && remembered(route).size) show();
  else document.dispatchEvent(new Event("creel:page"));
}

on("click", "a[href]:not([data-outside],[data-skip])", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || !link.href.startsWith(home)) return;
  event.preventDefault();
  go(routeOf(link.href));
});

on("click", "[data-skip]", (_, event) => {
  event.preventDefault();
  one("h1").focus();
});

// On the static site a pasted link changes only the fragment, so the browser does not start afresh.
addEventListener("popstate", ({ state }) => {
  if (state !== own && isComplete(currentRoute())) document.dispatchEvent(new Event("creel:link"));
  history.replaceState(own, "");
  show({ focus: true });
});

// The list of pages is a sidebar where there is room, and a menu elsewhere.
const roomy = matchMedia("(min-width: 75rem)");
const fitSidebar = () => all(".side details").forEach((list) => void list.toggleAttribute("open", roomy.matches));
roomy.addEventListener("change", fitSidebar);
onPage(fitSidebar);
