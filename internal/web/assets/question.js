// A question's page: every change of an input asks again, and cancels the asking before it.

import { all, around, maybe, on, one, parse, unlessAborted } from "./dom.js";
import { chosenFiles, reveal } from "./files.js";
import { onPage, setRoute } from "./navigate.js";
import { attachSave } from "./player.js";
import { requestText } from "./request.js";
import { remember } from "./store.js";
import { arrangeTables } from "./tables.js";

const typingPauseMs = 250;
const slidingPauseMs = 30;
let asking = new AbortController();
let timer = 0;

// uploads returns the files for a request, or nothing if there are none.
export function uploads() {
  const body = chosenFiles();
  attachSave(body);
  return body.keys().next().done ? undefined : body;
}

function inputs(/** @type {HTMLFormElement} */ form) {
  const values = new URLSearchParams([...new FormData(form)].flatMap(([name, value]) => (typeof value === "string" && value.trim() ? [[name, value]] : [])));
  for (const unpicked of all("input[data-default]:checked", form)) values.delete(unpicked.name);
  return values;
}

function showProblem(name = "", message = "") {
  for (const field of all("[data-field]")) {
    const faulty = field.dataset.field === name;
    one(".error", field).textContent = faulty ? message : "";
    maybe("[aria-invalid]", field)?.setAttribute("aria-invalid", String(faulty));
    if (faulty) reveal(field);
  }
}

function showAnswer(/** @type {Document} */ reply) {
  const failure = maybe(".failed", reply);
  showProblem(failure?.dataset.faulty, failure?.textContent);
  setRoute(one("#lead", reply).dataset.route);
  // After a mistake the last answer stays, dimmed, so that the page does not jump.
  for (const part of failure ? ["#lead"] : ["#lead", "#detail", "#tools"]) {
    const hadFocus = maybe("[data-reroll]:focus", one(part));
    one(part).replaceChildren(...one(part, reply).childNodes);
    if (hadFocus) one("[data-reroll]").focus();
  }
  if (!failure) arrangeTables();
  settle(Boolean(failure));
}

function showFailure(/** @type {string} */ message) {
  one("#lead").replaceChildren(Object.assign(document.createElement("p"), { className: "lead failed", textContent: message }));
  settle(true);
}

function settle(/** @type {boolean} */ failed) {
  one(".question").ariaBusy = "false";
  one("#detail").inert = one("#tools").inert = failed;
}

function cancel() {
  clearTimeout(timer);
  asking.abort();
}

function ask(pauseMs = 0) {
  cancel();
  asking = new AbortController();
  one(".question").ariaBusy = "true";
  timer = setTimeout(() => {
    const form = one("form#inputs");
    requestText(`answer/${form.dataset.path}?${inputs(form)}`, { method: "POST", body: uploads(), signal: asking.signal })
      .then(parse)
      .then(showAnswer, unlessAborted(showFailure));
  }, pauseMs);
}

function changed(/** @type {HTMLElement} */ element, pauseMs = 0) {
  const form = one("form#inputs");
  const name = around("[data-remember]", element)?.dataset.field;
  if (name) remember(form.dataset.path ?? "", name, inputs(form).get(name));
  ask(pauseMs);
}

on("input", "#inputs input:not([type=file],[role=combobox])", (input) => {
  for (const twin of all(".box input", input.parentElement ?? input)) if (twin !== input) twin.value = input.value || input.placeholder;
  delete input.dataset.default;
  changed(input, { text: typingPauseMs, range: slidingPauseMs }[input.type]);
});
on("creel:input", "#inputs *", (element) => changed(element));
on("submit", "#inputs", (_, event) => {
  event.preventDefault();
  ask();
});
on("click", "[data-reroll]", () => {
  one("input[name=seed]").value = String(Math.floor(Math.random() * 1e9));
  ask();
});

function forgetOnReset(/** @type {Event} */ { target }) {
  if (around("[data-reset]", target)) for (const field of all("[data-remember]")) remember(one("#inputs").dataset.path ?? "", field.dataset.field ?? "", "");
}
addEventListener("click", forgetOnReset, true); // Captured, so that it comes before the link is followed.

onPage((left) => {
  cancel(); // The last page's form worked until now.
  const form = maybe("#inputs");
  if (!form) return;
  left.addEventListener("abort", cancel);
  // Beside the answer, a form that is taller than the window sticks by its foot.
  new ResizeObserver(() => form.style.setProperty("--height", `${form.offsetHeight}px`)).observe(form);
  // Above the answer, only its first part starts open.
  if (!matchMedia("(min-width: 56rem)").matches) {
    const first = one(".fields", form);
    for (const set of all("details[data-folds]")) set.open &&= set.contains(first);
  }
  if (maybe(".question[aria-busy=true]")) ask();
  else setRoute(one("#lead").dataset.route);
});
