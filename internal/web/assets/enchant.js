// In Fish! an enchant stays on its rod, so a change of rod in the form does not take it along.

import { all, fold, maybe, one } from "./dom.js";
import { mine } from "./store.js";

/** named returns the option that a name or id stands for, or the only one that it is part of. @param {HTMLOptionElement[]} options @param {string | null} text */
function named(options, text) {
  const wanted = fold(text ?? "");
  const spellings = (/** @type {HTMLOptionElement} */ option) => [option.text, option.value.replace(/.*:/, "")].map(fold);
  const fitting = options.filter((option) => wanted && spellings(option).some((each) => each.includes(wanted)));
  return fitting.length === 1 ? fitting[0] : fitting.find((option) => spellings(option).includes(wanted));
}

/** rodNamed returns a rod's list of enchants under "Gear owned". @param {string | null} text */
function rodNamed(text) {
  const lists = all("[data-field=own] select");
  const rods = lists.map((list) => new Option(list.previousElementSibling?.textContent ?? "", list.options[0].value));
  const rod = named(rods, text);
  return rod && lists[rods.indexOf(rod)];
}

/**
 * leaveEnchant follows a change of rod, and returns the other fields that it may have changed.
 * An enchant that was typed before any rod goes on the first one.
 * @param {string} before the last rod
 */
export function leaveEnchant(before) {
  const [enchant, from, to] = [maybe("input#in-enchant"), rodNamed(before), rodNamed(one("input#in-rod").value)];
  if (!enchant || from === to) return [];
  const [rod, own] = [one("[data-field=rod]"), one("[data-field=own]")];
  const isTried = rod.dataset.kept !== own.dataset.kept;
  const enchantOn = (/** @type {HTMLSelectElement} */ list, /** @type {string | null} */ text) => named([...list.options].slice(1), text);
  if (isTried && to && to === rodNamed(mine("fish").get("rod"))) {
    enchant.value = enchantOn(to, mine("fish").get("enchant"))?.text ?? "";
  } else if (from) {
    const left = !isTried && enchantOn(from, enchant.value);
    enchant.value = "";
    if (left) {
      left.selected = true;
      Object.assign(one("input", from.previousElementSibling ?? from), { checked: true, value: left.value });
      from.dispatchEvent(new Event("change", { bubbles: true }));
      return [one("[data-field=enchant]"), own];
    }
  }
  return [one("[data-field=enchant]")];
}
