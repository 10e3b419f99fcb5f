// A list to tick, such as the gear owned: its summary names what is ticked, and a box filters it.

import { all, around, fold, maybe, on, one } from "./dom.js";
import { onPage } from "./navigate.js";

/** @param {HTMLElement} picker */
function summarise(picker) {
  const ticked = new Set(all("div > label:has(input:checked)", picker).map((label) => label.textContent));
  const chips = [...ticked].map((textContent) => Object.assign(document.createElement("span"), { textContent }));
  one(".ticked", picker).replaceChildren(...chips);
  for (const group of all("fieldset:has([data-all])", picker)) {
    const [some, every] = [maybe("input[name]:checked", group), !maybe("input[name]:not(:checked)", group)];
    Object.assign(one("input[data-all]", group), { checked: every, indeterminate: some && !every });
  }
}

/** tick sets a choice under each heading that lists it. @param {HTMLInputElement} box @param {boolean} checked */
function tick(box, checked) {
  for (const each of all("input[name]", around(".ticks", box) ?? box)) if (each.value === box.value) each.checked = checked;
}

on("click", ".ticks input[name]", (box) => tick(box, box.checked));

// A heading's box ticks all that is shown under it.
on("click", "input[data-all]", (heading) => {
  for (const box of all(":scope > div:not([hidden]) input", around("fieldset", heading) ?? heading)) tick(box, heading.checked);
});

on("input", ".ticks select", (select) => {
  one("input", select.previousElementSibling ?? select).value = select.value;
  select.dispatchEvent(new Event("creel:input", { bubbles: true }));
});
on("change", ".picker", summarise);
onPage(() => all(".picker").forEach(summarise));

on("input", ".picker input[type=search]", (search) => {
  for (const group of all("fieldset", around(".picker", search) ?? search)) {
    const heading = maybe("legend", group)?.textContent ?? "";
    for (const choice of all("div", group)) choice.hidden = !fold(one("label", choice).textContent + heading).includes(fold(search.value));
    group.hidden = !maybe("div:not([hidden])", group);
  }
});

// Enter ticks the one name that is left.
on("keydown", ".picker input[type=search]", (search, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const left = all("fieldset > div:not([hidden]) label", around(".picker", search) ?? search);
  if (left.length === 1) left[0].click();
  search.select();
});

// A list of counts, such as the relics in hand, is sent as ID:N.
on("input", ".counts", (counts) => {
  const held = all("input[data-counts]", counts).filter(({ value }) => value.trim());
  one("input[type=hidden]", counts).value = held.map(({ dataset, value }) => `${dataset.counts}:${value.trim()}`).join();
});
