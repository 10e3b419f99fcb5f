// A searchable list of names, after the ARIA combobox pattern. A name that is
// not listed can still be typed, since a mod may add one.

import { all, around, maybe, one } from "./dom.js";
import { onPage } from "./navigate.js";

const fold = (/** @type {string} */ text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function enhance(/** @type {HTMLElement} */ box) {
  const input = one("input", box);
  const names = all("option", box).map((option) => option.value);
  const many = "many" in box.dataset;
  const list = Object.assign(document.createElement("ul"), { id: one("datalist", box).id, role: "listbox", hidden: true, tabIndex: -1 });
  list.ariaLabel = input.labels?.[0].textContent ?? "";
  one("datalist", box).replaceWith(list);
  input.removeAttribute("list");
  Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: false });
  input.setAttribute("aria-controls", list.id);
  let committed = input.value;
  let /** @type {Element | null} */ active;

  const entries = () => (many ? input.value.split(",") : [input.value]).map((entry) => entry.trim());

  function activate(/** @type {Element | null} */ option) {
    active?.setAttribute("aria-selected", "false");
    active = option;
    active?.setAttribute("aria-selected", "true");
    active?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", active?.id ?? "");
  }

  function open(search = "") {
    const wanted = fold(search);
    const rank = (/** @type {string} */ name) => Number(fold(name) === wanted) + Number(fold(name).startsWith(wanted));
    const offers = names
      .filter((name) => fold(name).includes(wanted))
      .sort((a, b) => rank(b) - rank(a))
      .map((name) => [name, name]);
    if (!search && input.value && !input.required) offers.unshift(["", box.dataset.defaultName ? `Default (${box.dataset.defaultName})` : "Clear"]);
    list.replaceChildren(
      ...offers.map(([value, text], i) => {
        const option = Object.assign(document.createElement("li"), { id: `${list.id}-${i}`, role: "option", textContent: text });
        option.dataset.value = value;
        option.classList.toggle("chosen", value !== "" && entries().includes(value));
        return option;
      }),
    );
    list.hidden = !offers.length;
    input.ariaExpanded = String(!list.hidden);
    activate(search ? list.firstElementChild : many ? null : maybe(".chosen", list));
  }

  function close() {
    list.hidden = true;
    input.ariaExpanded = "false";
    activate(null);
  }

  function commit() {
    close();
    if (input.value === committed) return;
    committed = input.value;
    input.dispatchEvent(new Event("creel:input", { bubbles: true }));
  }

  // In a list of many, picking a name adds it in place of what was being typed, or removes it.
  function pick(name = "") {
    if (many && name) {
      const kept = entries().filter((entry, i, every) => entry && (i < every.length - 1 || names.includes(entry) || input.value === committed));
      const toggled = kept.includes(name) && input.value === committed ? kept.filter((entry) => entry !== name) : new Set([...kept, name]);
      input.value = [...toggled].map((entry) => `${entry}, `).join("");
    } else {
      input.value = name;
    }
    commit();
  }

  input.addEventListener("input", () => open(entries().at(-1)));
  input.addEventListener("click", () => {
    if (!list.hidden) return close();
    if (!many) input.select();
    open();
  });
  input.addEventListener("blur", commit);
  input.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const down = event.key === "ArrowDown";
      if (list.hidden) open();
      else activate((down ? active?.nextElementSibling : active?.previousElementSibling) ?? (down ? list.firstElementChild : list.lastElementChild));
    } else if (event.key === "Enter") {
      if (active) pick(around("li", active)?.dataset.value);
      else commit();
    } else if (event.key === "Escape") {
      input.value = committed;
      close();
    } else {
      return;
    }
    event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus in the input
  list.addEventListener("click", ({ target }) => target instanceof HTMLLIElement && pick(target.dataset.value));
}

onPage(() => all(".combo").forEach(enhance));
