// The files in force: one list for every page and tab, which IndexedDB keeps over a reload.

import { all, maybe, on, one, say } from "./dom.js";
import { onPage, refresh } from "./navigate.js";
import { amend, entry, mine, write } from "./store.js";

/**
 * A Held file has a slot, which says what it is: "mod", "fish/log". A save also has the code that was read from it.
 * @typedef {{slot: string, name: string, bytes: ArrayBuffer, code?: string}} Held
 */

/** @type {Held[]} */
let held = [];

/** A save and its side file hold letters and Steam ids, so they are never stored. @param {Held} file */
export const isOfSave = ({ slot }) => slot.startsWith("save");

// heldFiles leaves out a save that no longer is the visitor's player.
export const heldFiles = () => held.filter(({ code }) => !code || code === mine("webfishing").get("player"));

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {(store: IDBObjectStore) => IDBRequest} use */
async function inStore(use) {
  const opening = indexedDB.open("creel");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await settled(opening);
  return settled(use(database.transaction("files", "readwrite").objectStore("files"))).finally(() => database.close());
}

export async function reloadFiles() {
  const stored = await inStore((store) => store.get("held")).catch(() => []);
  held = [...held.filter(isOfSave), ...(stored ?? [])];
}

/** hold makes these the files in force, and reports whether they will outlast the tab. @param {Held[]} files */
export async function hold(files) {
  // The inputs that say how to read a file go with it.
  for (const file of [...held, ...files]) if (held.includes(file) !== files.includes(file)) write(`inputs.${file.slot}`, "");
  held = files;
  amend({ filesAside: false });
  try {
    await inStore((store) =>
      store.put(
        files.filter((file) => !isOfSave(file)),
        "held",
      ),
    );
    write("files", String(Math.random())); // tells the other tabs
    return true;
  } catch {
    return false;
  }
}

// takes returns the slots whose files the page uses.
export const takes = () => maybe("#inputs")?.dataset.takes?.split(" ") ?? [];

// uploads returns the files for the page's requests. A save goes only with its own code.
export function uploads() {
  const code = maybe("input[name=player]")?.value;
  return heldFiles().filter((file) => !entry().filesAside && takes().includes(file.slot) && (!isOfSave(file) || (code && file.code === code)));
}

/** A folder is listed, replaced and removed as one. @param {Held} file */
export const listedAs = ({ name }) => name.replace(/\/.*/s, "/");

onPage(() => {
  if (!maybe("#files")) return;
  // The slot itself shows as the player.
  const files = heldFiles().filter(({ slot }) => slot !== "save");
  const listed = new Map(files.map((file) => [`${file.slot} ${listedAs(file)}`, file]));
  one("#files").hidden = !files.length;
  one("#files-aside").hidden = !entry().filesAside;
  for (const [key, file] of listed) {
    const item = document.importNode(one(`template[data-slot="${file.slot}"]`).content, true);
    one("li", item).classList.toggle("idle", Boolean(maybe("#inputs")) && !takes().includes(file.slot));
    one("b", item).textContent = listedAs(file);
    Object.assign(one("button", item), { value: key, ariaLabel: say("remove", listedAs(file)) });
    one("#files ul").append(item);
  }
  for (const box of all("[data-holds]")) {
    const names = [...listed.values()].filter(({ slot }) => slot === box.dataset.holds && !entry().filesAside).map(listedAs);
    if (names.length) box.textContent = names.join(", ");
  }
});

on("click", "[data-use-files]", () => {
  amend({ filesAside: false });
  refresh();
});
