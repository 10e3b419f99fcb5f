// Sorting, filtering and folding of tables. Each keeps its view when the answer changes.

import { all, around, maybe, on, one, say } from "./dom.js";
import { onPage } from "./navigate.js";

const foldedRows = 15;
const collator = new Intl.Collator("en", { numeric: true });
/** @typedef {{filter: string, direction: number, heading?: string, whole?: boolean}} View */
const views = new Map();
const ownOrder = new WeakMap();

/** @param {HTMLElement} box @returns {View} */
function viewOf(box) {
  if (!views.has(box.dataset.table)) views.set(box.dataset.table, { filter: "", direction: 0 });
  return views.get(box.dataset.table);
}

/** Numbers come before words, and what is unknown comes last, in either direction. @type {(a: HTMLElement, b: HTMLElement, direction: number) => number} */
function compare(a, b, direction) {
  const kind = (/** @type {HTMLElement} */ cell) => ("value" in cell.dataset ? 0 : cell.matches(".missing") ? 2 : 1);
  if (kind(a) !== kind(b)) return kind(a) - kind(b);
  return direction * (kind(a) ? collator.compare(a.textContent, b.textContent) : Number(a.dataset.value) - Number(b.dataset.value));
}

function arrange(/** @type {HTMLElement} */ box) {
  const view = viewOf(box);
  const body = one("tbody", box);
  if (!ownOrder.has(body)) ownOrder.set(body, [...body.rows]);
  const search = maybe("input[type=search]", box);
  if (search) search.value = view.filter;
  const words = search ? view.filter.toLowerCase().split(/\s+/) : [];
  const rows = /** @type {HTMLTableRowElement[]} */ (ownOrder.get(body)).filter((row) => {
    const text = [...row.cells]
      .map((cell) => cell.textContent)
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
  all("th", box).forEach((heading, column) => {
    const sorted = view.direction && heading.textContent === view.heading;
    heading.ariaSort = sorted ? (view.direction > 0 ? "ascending" : "descending") : null;
    if (sorted) rows.sort((a, b) => compare(a.cells[column], b.cells[column], view.direction));
  });
  const more = one("[data-more]", box);
  more.hidden = rows.length <= foldedRows + 5;
  more.textContent = view.whole ? say("fewer-rows") : say("all-rows", rows.length);
  const shown = new DocumentFragment();
  for (const row of view.whole || more.hidden ? rows : rows.slice(0, foldedRows)) shown.append(row);
  body.replaceChildren(shown);
  one("[role=status]", box).textContent = search?.value ? say("some-rows", rows.length, ownOrder.get(body).length) : "";
  fit(one(".scroll", box));
}

/** fit keeps every column in view: names wrap if they must, then numbers, and failing that each row becomes a card. @param {Element} frame */
function fit(frame) {
  for (const layout of ["", "wrapped", "wrapped numbers", "cards"]) {
    frame.setAttribute("data-layout", layout);
    if (frame.scrollWidth <= frame.clientWidth) break;
  }
}

/** @param {ParentNode} [within] */
export function arrangeTables(within) {
  all("[data-table]", within).forEach(arrange);
  for (const frame of all(".panel .scroll", within)) fit(frame);
}

// unsortTables gives way to the order that the answer is asked for.
export function unsortTables() {
  for (const view of views.values()) view.direction = 0;
}

const fitAll = () => all(".scroll").forEach(fit);
addEventListener("resize", fitAll);
addEventListener("toggle", fitAll, true); // A folded table has no width to measure.

/** @param {string} type @param {string} selector @param {(view: View, control: HTMLElement) => unknown} change */
function onView(type, selector, change) {
  on(type, `[data-table] ${selector}`, (control) => {
    const box = around("[data-table]", control) ?? control;
    change(viewOf(box), control);
    arrange(box);
  });
}

// Clicks go round: largest or A first, then the reverse, then the answer's own order.
onView("click", "[data-sort]", (view, button) => {
  const heading = around("th", button) ?? button;
  const first = heading.matches(".number") ? -1 : 1;
  const direction = view.heading === heading.textContent ? view.direction : 0;
  view.heading = heading.textContent;
  view.direction = { 0: first, [first]: -first, [-first]: 0 }[direction];
});
onView("input", "[type=search]", (view, input) => (view.filter = /** @type {HTMLInputElement} */ (input).value));
onView("click", "[data-more]", (view) => (view.whole = !view.whole));

let page = "";
onPage(() => {
  if (page !== document.title) views.clear();
  page = document.title;
  arrangeTables();
});
