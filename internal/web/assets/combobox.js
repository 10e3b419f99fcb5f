// A searchable list of names, after the ARIA combobox pattern. A name that is
// not listed can still be typed, since a mod may add one.

import { all, around, fold, maybe, one } from "./dom.js";
import { onPage } from "./navigate.js";

/** @param {HTMLElement} box */
function enhance(box) {
  const input = one("input", box);
  const names = all("option", box).map((option) => option.value);
  // In a search, part of a name is a whole input, so the answer follows the typing.
  const isSearch = "search" in box.dataset;
  const list = Object.assign(document.createElement("ul"), { id: one("datalist", box).id, role: "listbox", hidden: true, tabIndex: -1 });
  list.ariaLabel = input.labels?.[0].textContent ?? "";
  one("datalist", box).replaceWith(list);
  input.removeAttribute("list");
  Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
  input.setAttribute("aria-controls", list.id);
  let committed = input.value;
  let /** @type {Element | null} */ active;

  /** @param {Element | null} option */
  function activate(option) {
    active?.setAttribute("aria-selected", "false");
    active = option;
    active?.setAttribute("aria-selected", "true");
    active?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", active?.id ?? "");
  }

  function open(search = "") {
    const wanted = fold(search);
    const rank = (/** @type {string} */ name) => Number(fold(name) === wanted) + Number(fold(name).startsWith(wanted));
    const fitting = names.filter((name) => fold(name).includes(wanted)).sort((a, b) => rank(b) - rank(a));
    const offers = !search && input.value && !input.required ? ["", ...fitting] : fitting;
    list.replaceChildren(
      ...offers.map((name, i) => {
        const option = Object.assign(document.createElement("li"), { id: `${list.id}-${i}`, role: "option", textContent: name || box.dataset.clear });
        option.dataset.value = name;
        option.classList.toggle("chosen", name === input.value);
        return option;
      }),
    );
    list.hidden = !offers.length;
    input.ariaExpanded = String(!list.hidden);
    // Enter takes a name only if it is the one that was meant.
    const meant = search && !isSearch && (fitting.length === 1 || fold(fitting[0] ?? "") === wanted);
    activate(meant ? list.firstElementChild : search ? null : maybe(".chosen", list));
  }

  function close() {
    list.hidden = true;
    input.ariaExpanded = "false";
    activate(null);
  }

  /** @param {string} type */
  function announce(type) {
    const before = committed;
    committed = input.value;
    if (committed !== before) input.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: before }));
  }

  function pick(name = input.value) {
    input.value = name;
    close();
    announce("creel:input");
  }

  input.addEventListener("input", () => {
    open(input.value.trim());
    if (isSearch) announce("creel:typing");
  });
  input.addEventListener("click", () => {
    if (!list.hidden) return close();
    input.select();
    open();
  });
  input.addEventListener("focus", () => {
    committed = input.value; // A sample may have been taken out meanwhile.
  });
  // Half a name is no input yet, if the page asks meanwhile.
  input.form?.addEventListener("formdata", ({ formData }) => document.activeElement === input && formData.set(input.name, committed));
  input.addEventListener("blur", () => input.isConnected && pick());
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const down = event.key === "ArrowDown";
      if (list.hidden) open();
      else activate((down ? active?.nextElementSibling : active?.previousElementSibling) ?? (down ? list.firstElementChild : list.lastElementChild));
    } else if (event.key === "Enter") {
      pick(around("li", active)?.dataset.value);
    } else if (event.key === "Escape") {
      pick(committed);
    } else {
      return;
    }
    event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus in the input
  list.addEventListener("click", ({ target }) => target instanceof HTMLLIElement && pick(target.dataset.value));
}

onPage(() => all(".combo").forEach(enhance));
