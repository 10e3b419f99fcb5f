// A question's page: every change of an input asks again, and cancels the asking before it.

import { all, on, one, parse, unlessAborted } from "./dom.js";
import { chosenFiles, reveal } from "./files.js";
import { onPage, setRoute } from "./navigate.js";
import { attachSave } from "./player.js";
import { requestText } from "./request.js";
import { remember } from "./store.js";
import { arrangeTables } from "./tables.js";

const typingPauseMs = 250;
const slidingPauseMs = 30;
let asking = new AbortController();
let timer;

// uploads returns the files for a request, or nothing if there are none.
export function uploads() {
  const body = chosenFiles();
  attachSave(body);
  return body.keys().next().done ? undefined : body;
}

function inputs(form) {
  const values = new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string" && value.trim()));
  for (const unpicked of all("[data-default]:checked", form)) values.delete(unpicked.name);
  return values;
}

function showProblem(name, message) {
  for (const field of all("[data-field]")) {
    const faulty = field.dataset.field === name;
    one(".error", field).textContent = faulty ? message : "";
    one("[aria-invalid]", field)?.setAttribute("aria-invalid", faulty);
    if (faulty) reveal(field);
  }
}

function showAnswer(reply) {
  const failure = one(".failed", reply);
  showProblem(failure?.dataset.faulty, failure?.textContent);
  setRoute(one("#lead", reply).dataset.route);
  // After a mistake the last answer stays, dimmed, so that the page does not jump.
  for (const part of failure ? ["#lead"] : ["#lead", "#detail", "#tools"]) {
    const hadFocus = one("[data-reroll]:focus", one(part));
    one(part).replaceChildren(...one(part, reply).childNodes);
    if (hadFocus) one("[data-reroll]").focus();
  }
  if (!failure) arrangeTables();
  settle(failure);
}

function showFailure(message) {
  one("#lead").replaceChildren(Object.assign(document.createElement("p"), { className: "lead failed", textContent: message }));
  settle(true);
}

function settle(failed) {
  one(".question").setAttribute("aria-busy", false);
  one("#detail").inert = one("#tools").inert = Boolean(failed);
}

function cancel() {
  clearTimeout(timer);
  asking.abort();
}

function ask(pauseMs = 0) {
  cancel();
  asking = new AbortController();
  one(".question").setAttribute("aria-busy", true);
  timer = setTimeout(() => {
    const form = one("#inputs");
    requestText(`answer/${form.dataset.path}?${inputs(form)}`, { method: "POST", body: uploads(), signal: asking.signal })
      .then(parse)
      .then(showAnswer, unlessAborted(showFailure));
  }, pauseMs);
}

function changed(element, pauseMs) {
  const form = one("#inputs");
  const name = element.closest("[data-remember]")?.dataset.field;
  if (name) remember(form.dataset.path, name, inputs(form).get(name));
  ask(pauseMs);
}

on("input", "#inputs input:not([type=file], [role=combobox])", (input) => {
  if (input.type === "range") input.nextElementSibling.value = input.value;
  else if (input.previousElementSibling?.type === "range") input.previousElementSibling.value = input.value || input.placeholder;
  delete input.dataset.default;
  changed(input, { text: typingPauseMs, range: slidingPauseMs }[input.type]);
});
on("creel:input", "#inputs *", (element) => changed(element));
on("submit", "#inputs", (_, event) => {
  event.preventDefault();
  ask();
});
on("click", "[data-reroll]", () => {
  one("[name=seed]").value = Math.floor(Math.random() * 1e9);
  ask();
});

// Captured, so that the inputs are forgotten before the link is followed.
addEventListener("click", ({ target }) => {
  if (!target.closest?.("[data-reset]")) return;
  for (const field of all("[data-remember]")) remember(one("#inputs").dataset.path, field.dataset.field, "");
}, true);

onPage((left) => {
  cancel(); // The last page's form worked until now.
  const form = one("#inputs");
  if (!form) return;
  left.addEventListener("abort", cancel);
  // Beside the answer, a form that is taller than the window sticks by its foot.
  new ResizeObserver(() => form.style.setProperty("--height", `${form.offsetHeight}px`)).observe(form);
  // Above the answer, only its first part starts open.
  if (!matchMedia("(min-width: 56rem)").matches) {
    const first = one(".fields", form);
    for (const set of all("[data-folds]")) set.open &&= set.contains(first);
  }
  if (one(".question[aria-busy=true]")) ask();
  else setRoute(one("#lead").dataset.route);
});
