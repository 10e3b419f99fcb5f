// The files that a visitor has chosen. They stay in memory, and go with each request.

import { all, around, on, one, unlessAborted } from "./dom.js";
import { onPage } from "./navigate.js";

/** @type {Map<string | undefined, File[]>} */
const held = new Map();
let setAside = /** @type {File[]} */ ([]);

export const fileNames = (/** @type {File[]} */ files) => (files.length > 2 ? `${files.length} files` : files.map((file) => file.name).join(" and "));

/** take reads files at once, so that a later change on disk cannot fail a request. @param {HTMLInputElement} input @param {Iterable<File>} files */
export async function take(input, files) {
  const chosen = [...files].slice(0, input.multiple ? undefined : 1);
  input.value = ""; // lets the same file be picked again after it is edited
  if (chosen.reduce((sum, file) => sum + file.size, 0) > Number(input.dataset.maxBytes)) throw new Error(input.dataset.tooLarge);
  return Promise.all(
    chosen.map(async (file) => {
      const content = await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name} cannot be read. If it is a folder, choose the files in it.`);
      });
      return new File([content], file.name);
    }),
  );
}

export function chosenFiles() {
  const body = new FormData();
  for (const box of all("[data-holder]")) {
    for (const file of held.get(box.dataset.holder) ?? []) body.append(one("input", box).name, file);
  }
  return body;
}

// gameData returns a game's mods and overrides, whether or not this page has fields for them.
export function gameData(/** @type {string} */ game) {
  const body = new FormData();
  for (const [holder = "", files] of held) {
    const [owner, name] = holder.split(":");
    if (owner === game) for (const file of files) body.append(name, file);
  }
  return body;
}

function describe(/** @type {HTMLElement} */ box) {
  const files = held.get(box.dataset.holder) ?? [];
  const names = one("[data-file-names]", box);
  names.textContent = fileNames(files) || (names.dataset.none ?? "");
  one("[data-remove-file]", box).hidden = !files.length;
  if (files.length) reveal(box);
}

export function reveal(/** @type {HTMLElement} */ element) {
  for (let fold = element.closest("details"); fold; fold = around("details", fold.parentElement)) fold.open = true;
}

function hold(/** @type {HTMLElement} */ box, /** @type {File[]} */ files) {
  held.set(box.dataset.holder, files);
  describe(box);
  box.dispatchEvent(new Event("creel:input", { bubbles: true }));
}

/** @param {HTMLElement | null} box @param {FileList | null} files */
export async function choose(box, files) {
  if (!box || !files?.length) return;
  try {
    hold(box, await take(one("input", box), files));
  } catch (error) {
    unlessAborted((message) => one(".error", box.parentElement ?? box).replaceChildren(message))(error);
  }
}

on("change", "[data-holder] input", (input) => choose(around("[data-holder]", input), input.files));
on("click", "[data-remove-file]", (button) => {
  const box = /** @type {HTMLElement} */ (button.parentElement);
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
