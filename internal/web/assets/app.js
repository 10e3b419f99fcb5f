// The pages' script. Each module listens for its own events; this one starts them.

import "./combobox.js";
import "./drop.js";
import "./menus.js";
import { all, on, one, parse, unlessAborted } from "./dom.js";
import { begin, onPage, setRoute } from "./navigate.js";
import { requestText } from "./request.js";
import { write } from "./store.js";

onPage((signal) => {
  const route = one(".dashboard")?.dataset.route;
  if (route) setRoute(route);
  for (const panel of all("[data-panel]")) {
    requestText(panel.dataset.panel, { method: "POST", signal })
      .then((html) => panel.replaceChildren(...parse(html).body.childNodes))
      .catch(unlessAborted((message) => Object.assign(one(".lead", panel), { className: "lead failed", textContent: message })))
      .finally(() => (panel.ariaBusy = false));
  }
});

// Choosing the system's own theme goes back to following it.
on("click", "[data-theme-switch]", () => {
  const { dataset } = document.documentElement;
  const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  dataset.theme = dataset.theme === other ? "" : other;
  write("theme", dataset.theme);
});

begin();
