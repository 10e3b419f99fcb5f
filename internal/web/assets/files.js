// The files that a visitor has chosen. They stay in memory, and go with each request.

import { all, on, one } from "./dom.js";
import { onPage } from "./navigate.js";

const held = new Map();
let setAside = [];

export const fileNames = (files) => (files.length > 2 ? `${files.length} files` : files.map((file) => file.name).join(" and "));

// take reads the picked or dropped files at once, so that a later change on disk cannot fail a request.
export async function take(input, files) {
  const chosen = [...files].slice(0, input.multiple ? undefined : 1);
  input.value = ""; // lets the same file be picked again after it is edited
  if (chosen.reduce((sum, file) => sum + file.size, 0) > Number(input.dataset.maxBytes)) throw new Error(input.dataset.tooLarge);
  return Promise.all(chosen.map(async (file) => {
    const content = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read. If it is a folder, choose the files in it.`);
    });
    return new File([content], file.name);
  }));
}

export function chosenFiles() {
  const body = new FormData();
  for (const box of all("[data-holder]")) {
    for (const file of held.get(box.dataset.holder) ?? []) body.append(one("input", box).name, file);
  }
  return body;
}

// gameData returns a game's mods and overrides, whether or not this page has fields for them.
export function gameData(game) {
  const body = new FormData();
  for (const [holder, files] of held) {
    const [owner, name] = holder.split(":");
    if (owner === game) files.forEach((file) => body.append(name, file));
  }
  return body;
}

function describe(box) {
  const files = held.get(box.dataset.holder) ?? [];
  const names = one("[data-file-names]", box);
  names.textContent = fileNames(files) || names.dataset.none;
  one("[data-remove-file]", box).hidden = !files.length;
  if (files.length) reveal(box);
}

export function reveal(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function hold(box, files) {
  held.set(box.dataset.holder, files);
  describe(box);
  box.dispatchEvent(new Event("creel:input", { bubbles: true }));
}

export async function choose(box, files) {
  if (!files.length) return;
  try {
    hold(box, await take(one("input", box), files));
  } catch (error) {
    one(".error", box.parentElement).textContent = error.message;
  }
}

on("change", "[data-holder] input", (input) => choose(input.closest("[data-holder]"), input.files));
on("click", "[data-remove-file]", (button) => {
  const box = button.closest("[data-holder]");
  hold(box, []);
  one("input", box).focus();
});

// A link shows its maker's figures, which the reader's own files would change.
document.addEventListener("creel:link", () => {
  setAside = [...new Set([...held.values()].flat())];
  held.clear();
});

onPage(() => {
  all("[data-holder]").forEach(describe);
  if (setAside.length) one("#trouble").textContent = `To show this link as it was made, Creel has stopped using ${fileNames(setAside)}.`;
  setAside = [];
});
