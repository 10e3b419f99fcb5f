// The dashboard asks for each of its panels, with the mods and overrides that are chosen.

import { all, maybe, on, one, parse, unlessAborted } from "./dom.js";
import { chosenFiles, fileNames } from "./files.js";
import { onPage, setRoute } from "./navigate.js";
import { uploads } from "./question.js";
import { requestText } from "./request.js";

let asking = new AbortController();

async function fill(/** @type {HTMLElement} */ panel, /** @type {AbortSignal} */ signal) {
  panel.ariaBusy = "true";
  await requestText(panel.dataset.panel ?? "", { method: "POST", body: uploads(), signal }).then(
    (html) => panel.replaceChildren(...parse(html).body.childNodes),
    unlessAborted((message) => Object.assign(one(".lead", panel), { className: "lead failed", textContent: message })),
  );
  if (!signal.aborted) panel.ariaBusy = "false";
}

function ask() {
  asking.abort();
  asking = new AbortController();
  const names = fileNames(/** @type {File[]} */ ([...chosenFiles().values()]));
  for (const notice of all("[data-with-files]")) {
    notice.hidden = !names;
    one("span", notice).textContent = names;
  }
  for (const problem of all(".dashboard .field .error")) problem.textContent = "";
  for (const panel of all("[data-panel]")) fill(panel, asking.signal);
}

on("creel:input", ".dashboard *", ask);

onPage((left) => {
  const dashboard = maybe(".dashboard");
  if (!dashboard) return;
  if (dashboard.dataset.route) setRoute(dashboard.dataset.route);
  left.addEventListener("abort", () => asking.abort());
  ask();
});
