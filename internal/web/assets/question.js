// A question's page: every change of an input asks again, and cancels the asking before it.

import { all, around, maybe, on, one, parse, unlessAborted } from "./dom.js";
import { leaveEnchant } from "./enchant.js";
import { uploads } from "./files.js";
import { go, onPage, showAddress } from "./navigate.js";
import { isStatic, requestText } from "./request.js";
import { amend, gameOf, mine, over, setMine, setOver } from "./store.js";
import { arrangeTables, unsortTables } from "./tables.js";

const typingPauseMs = 250;
const slidingPauseMs = 30;
let asking = new AbortController();
let timer = 0;

const form = () => one("form#inputs");
const path = () => form().dataset.path ?? "";

// inputs returns what the form shows.
function inputs() {
  const values = new URLSearchParams();
  for (const [name, value] of new FormData(form())) {
    if (typeof value === "string" && value.trim() && !values.getAll(name).includes(value)) values.append(name, value);
  }
  for (const unpicked of all("input[data-default]:checked", form())) values.delete(unpicked.name);
  return values;
}

// keepRoute records what the visitor has asked, which is neither their player nor a sample.
function keepRoute() {
  const asked = inputs();
  const samples = all("[data-sample]").map(({ dataset }) => dataset.field ?? "");
  for (const name of ["v", ...samples, ...all("[data-kept]").map(({ dataset }) => dataset.field ?? "")]) asked.delete(name);
  asked.set("_samples", samples.join());
  amend({ route: `${path()}?${asked}` });
}

/** keepPlayer records a change to an input that describes the player, or their log. @param {HTMLElement} field */
function keepPlayer({ dataset }) {
  const [game, values] = [gameOf(path()), inputs()];
  const { field = "" } = dataset;
  if (dataset.kept === "mine") setMine(dataset.reads ?? game, { [field]: values.getAll(field).join() });
  if (dataset.kept !== "over") return;
  // All of a what-if is kept as it is shown, so that no page mixes it with other parts.
  const changes = over(game);
  for (const each of all("[data-kept=over]")) changes.set(each.dataset.field ?? "", values.getAll(each.dataset.field ?? "").join());
  setOver(game, changes);
}

/** showReading fills in how a file in force is read. One that has no such inputs yet takes the page's. @param {string} slot */
function showReading(slot) {
  const kept = mine(slot);
  for (const field of all(`[data-reads="${slot}"]`)) {
    const input = one("input", field);
    field.dataset.kept = "mine";
    if (!kept.size) keepPlayer(field);
    else if (input.type === "checkbox") input.checked = kept.has(input.name);
    else input.value = kept.get(input.name) ?? "";
    if (kept.has(input.name)) reveal(field);
  }
}

/** dropSamples empties the fields whose samples an input makes moot. @param {string} name */
function dropSamples(name) {
  for (const field of all(`[data-sample~="${name}"]`)) {
    delete field.dataset.sample;
    empty(field);
  }
}

/** @param {HTMLElement} field */
function empty(field) {
  for (const input of all("input", field)) {
    if (input.type === "text") input.value = "";
    else if (input.type === "range") input.value = field.dataset.unset ?? "";
    else input.checked = input.value === field.dataset.unset;
    input.toggleAttribute("data-default", input.type === "radio" && input.checked);
  }
  maybe(".picker", field)?.dispatchEvent(new Event("change", { bubbles: true }));
}

function showProblem(name = "", message = "") {
  for (const field of all("[data-field]")) {
    const faulty = field.dataset.field === name;
    maybe(".error", field)?.replaceChildren(faulty ? message : "");
    maybe("[aria-invalid]", field)?.setAttribute("aria-invalid", String(faulty));
    if (faulty) reveal(field);
  }
}

/** @param {Element | null} element */
function reveal(element) {
  for (let fold = around("details", element); fold; fold = around("details", fold.parentElement)) fold.open = true;
}

/** swap gives a part its new content, with the same menus open and the same control in focus. @param {HTMLElement} part @param {HTMLElement} next */
function swap(part, next) {
  const controls = "a, button, input, summary";
  const focused = all(controls, part).indexOf(/** @type {never} */ (document.activeElement));
  for (const open of all("details[id][open]", part)) maybe(`#${open.id}`, next)?.setAttribute("open", "");
  part.replaceChildren(...next.childNodes);
  return () => all(controls, part)[focused]?.focus({ preventScroll: true });
}

/** @param {Document} reply @param {boolean} [leadOnly] */
function showAnswer(reply, leadOnly) {
  const failure = maybe("#lead .failed", reply);
  showProblem(failure?.dataset.faulty, failure?.textContent);
  showAddress(one("#lead", reply).dataset.route);
  // After a mistake the last answer stays, dimmed, so that the page does not jump.
  const parts = all(failure || leadOnly ? "#who, #lead" : "body > [id]", reply);
  const refocus = parts.map((next) => swap(one(`#${next.id}`), next));
  one("#detail").inert = one("#tools").inert = Boolean(failure);
  if (!failure) arrangeTables();
  for (const each of refocus) each();
  document.dispatchEvent(new Event("creel:answer"));
}

/** @param {string} message */
function showFailure(message) {
  one("#lead").replaceChildren(Object.assign(document.createElement("p"), { className: "lead failed", textContent: message }));
  one("#detail").inert = one("#tools").inert = true;
}

/** @param {AbortSignal} signal */
async function answer(signal) {
  const post = async (/** @type {string} */ route) => parse(await requestText(route, { method: "POST", files: uploads(), signal }));
  const route = `answer/${path()}?${inputs()}`;
  // The static site is slower, so it first shows what to do now.
  if (isStatic && "quick" in form().dataset) showAnswer(await post(`${route}&_quick`), Boolean(maybe("#detail .part")));
  showAnswer(await post(route));
  one(".question").ariaBusy = "false";
  for (const panel of all("[data-panel]")) {
    panel.replaceChildren(...(await post(`panel/${panel.dataset.panel}?${inputs()}`)).body.childNodes);
    panel.ariaBusy = "false";
    arrangeTables(panel);
  }
}

function cancel() {
  clearTimeout(timer);
  asking.abort();
}

function ask(pauseMs = 0) {
  cancel();
  asking = new AbortController();
  const { signal } = asking;
  const working = all(".question, [data-panel]");
  for (const part of working) part.ariaBusy = "true";
  timer = setTimeout(async () => {
    await answer(signal).catch(unlessAborted(showFailure));
    if (!signal.aborted) for (const part of working) part.ariaBusy = "false";
  }, pauseMs);
}

/** @param {HTMLElement} element */
function changed(element, pauseMs = 0) {
  const field = around("[data-field]", element);
  if (!field) return;
  const name = field.dataset.field ?? "";
  delete field.dataset.sample;
  if (inputs().has(name)) dropSamples(name);
  if (name === "sort" || name === "reverse") unsortTables();
  keepPlayer(field);
  keepRoute();
  ask(pauseMs);
}

on("input", "#inputs input:not([type=file],[type=search],[role=combobox])", (input) => {
  for (const twin of all(".box input", input.parentElement ?? input)) if (twin !== input) twin.value = input.value || input.placeholder;
  delete input.dataset.default;
  changed(input, input.type === "range" ? slidingPauseMs : input.type === "radio" ? 0 : typingPauseMs);
});
on("creel:input", "#inputs *", (element, event) => {
  if (element.id === "in-rod" && event instanceof CustomEvent) leaveEnchant(event.detail).forEach(keepPlayer);
  changed(element);
});
on("creel:typing", "#inputs *", (element) => changed(element, typingPauseMs));
on("submit", "#inputs", (_, event) => {
  event.preventDefault();
  ask();
});
on("change", "input#in-player", ({ value }) => value.trim() && go(`${path()}?${new URLSearchParams({ player: value.trim() })}`));
on("click", "label.to-field", (label) => {
  // A list to tick or a row of choices has no one control for the label to name.
  const control = label.control ?? maybe(`[data-field="${label.htmlFor.replace("in-", "")}"] input:not([type=hidden])`);
  reveal(control);
  control?.focus();
});
on("click", "[data-reroll]", () => {
  one("input[name=seed]").value = String(Math.floor(Math.random() * 1e9));
  changed(one("input[name=seed]"));
});

// What was typed over the last save gives way to the new one, unless it is still being typed.
document.addEventListener("creel:save", () => {
  const game = gameOf(path());
  for (const field of all("[data-kept=mine]:not([data-reads],[data-sample])")) {
    if (mine(game).has(field.dataset.field ?? "")) continue;
    if (field.matches(":focus-within")) keepPlayer(field);
    else empty(field);
  }
  const code = maybe("input[name=player]");
  if (code && !over(game).has("player") && !over(game).has("_link")) code.value = mine(game).get("player") ?? "";
  ask();
});

onPage((left) => {
  cancel(); // The last page's form worked until now.
  const shown = maybe("#inputs");
  if (!shown) return;
  left.addEventListener("abort", cancel);
  // Beside the answer, a form that is taller than the window sticks by its foot.
  new ResizeObserver(() => shown.style.setProperty("--height", `${shown.offsetHeight}px`)).observe(shown);
  // Above the answer, only its first part starts open.
  if (!matchMedia("(min-width: 56rem)").matches) {
    const first = maybe(".fields", shown);
    for (const set of all("details[data-folds]")) set.open &&= set.contains(first);
  }
  for (const slot of new Set(uploads().map((file) => file.slot))) {
    dropSamples(slot.replace(/.*\//, ""));
    showReading(slot);
  }
  keepRoute();
  if (maybe(".question[aria-busy=true]")) ask();
  else showAddress(one("#lead").dataset.route);
});
