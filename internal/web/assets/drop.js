// A file goes where its content belongs, wherever it is dropped or chosen.

import { maybe, on, one, say, unlessAborted, warn } from "./dom.js";
import { heldFiles, hold, isOfSave, listedAs, takes } from "./files.js";
import { go, refresh } from "./navigate.js";
import { keepSave } from "./player.js";
import { requestText } from "./request.js";
import { gameOf, entry, setOver } from "./store.js";

/** @import { Held } from "./files.js" */
/** A Chosen file's name is its path, if it came in a folder. @typedef {{name: string, file: File}} Chosen */

const classes = document.documentElement.classList;
let queue = Promise.resolve();
let waiting = 0;

/** accepted returns the endings of a slot's files. @param {string} slot */
const accepted = (slot) => maybe(`template[data-slot="${slot}"]`)?.dataset.accept ?? "";

/** inTurn does each change of files after those before it, so that the last one wins. @param {() => Promise<unknown>} change */
function inTurn(change) {
  classes.toggle("reading", ++waiting > 0);
  queue = queue.then(change).then(() => {}, unlessAborted(warn));
  queue.then(() => classes.toggle("reading", --waiting > 0));
}

/** post returns the JSON reply to some files, or throws what is wrong with them. @param {string} route @param {Held[]} files */
async function post(route, files) {
  const reply = JSON.parse(await requestText(route, { method: "POST", files }));
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** @param {Chosen[]} chosen @param {string} slot the likeliest, for a file that does not show what it is @returns {Promise<Held[]>} */
function readAll(chosen, slot) {
  const { maxBytes, tooLarge } = one("#chooser").dataset;
  if (chosen.reduce((sum, { file }) => sum + file.size, 0) > Number(maxBytes)) throw new Error(tooLarge);
  const unreadable = (/** @type {string} */ name) => Promise.reject(new Error(say("unreadable", name)));
  return Promise.all(chosen.map(async ({ name, file }) => ({ slot, name, bytes: await file.arrayBuffer().catch(() => unreadable(name)) })));
}

/** Mods add up. Any other file takes the place of the last of its kind, and a slot also of another slot's side file. @param {Held} old @param {Held} file */
function replaces(old, file) {
  if (file.slot === "save" && old.slot === "save/side") return heldFiles().some(({ slot, name }) => slot === "save" && name !== file.name);
  return old.slot === file.slot && (file.slot !== "mod" || listedAs(old) === listedAs(file));
}

/** @param {Chosen[]} chosen @param {string} [likeliest] */
async function add(chosen, likeliest = "any") {
  warn("");
  const added = await readAll(chosen, likeliest);
  /** @type {{slots: string[], page: string}} */
  const { slots, page } = await post(`sort/${gameOf(entry().route ?? "")}`, added);
  for (const [i, file] of added.entries()) file.slot = slots[i];
  const isSave = slots.includes("save");
  const kept = await change([...heldFiles().filter((old) => !added.some((file) => replaces(old, file))), ...added], slots.includes("mod"));
  if (isSave) setOver("webfishing", "");
  await (isSave ? showPlayer() : slots.every((slot) => takes().includes(slot) || slot === "save/side") ? refresh() : go(page));
  if (!kept && !added.every(isOfSave)) warn(say("not-kept"));
  if (slots.includes("save/side") && !heldFiles().some(({ slot }) => slot === "save")) warn(say("side-alone"));
}

/**
 * change puts files in force, unless the game cannot be made with them. A save
 * is read again, since its code holds only the fish and gear that the game has.
 * @param {Held[]} files @param {boolean} hasNewMod
 */
async function change(files, hasNewMod) {
  const save = files.find(({ slot }) => slot === "save");
  if (save || hasNewMod) {
    const read = await post(
      "player",
      files.filter((file) => (isOfSave(file) ? save : !file.slot.includes("/"))),
    );
    if (save) keepSave({ ...read, name: save.name });
    files = files.map((file) => (save && isOfSave(file) ? { ...file, code: read.code } : file));
  }
  return hold(files);
}

const showPlayer = () => (maybe("#who [data-choose=save]") ? refresh() : go("webfishing/dashboard"));

/** walk returns a mod's files in a folder, at any depth. @param {FileSystemEntry} item @returns {Promise<Chosen[]>} */
async function walk(item) {
  const name = item.fullPath.slice(1);
  if (item.isFile) {
    const endings = accepted("mod").split(",");
    if (!endings.some((ending) => name.toLowerCase().endsWith(ending))) return [];
    return [{ name, file: await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (item).file(resolve, reject)) }];
  }
  const [reader, found] = [/** @type {FileSystemDirectoryEntry} */ (item).createReader(), /** @type {Chosen[]} */ ([])];
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return found;
    for (const inner of batch) found.push(...(await walk(inner)));
  }
}

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  classes.add("dragging");
});

addEventListener("dragleave", (event) => event.relatedTarget || classes.remove("dragging"));

addEventListener("drop", (event) => {
  classes.remove("dragging");
  // A drop's items can be read only during its event.
  const dropped = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
    const [file, folder] = [item.getAsFile(), item.webkitGetAsEntry()];
    return folder?.isDirectory ? walk(folder) : file ? Promise.resolve([{ name: file.name, file }]) : [];
  });
  if (!dropped.length) return;
  event.preventDefault();
  inTurn(async () => {
    const chosen = (await Promise.all(dropped)).flat();
    return chosen.length ? add(chosen) : warn(say("no-mod"));
  });
});

on("click", "[data-choose]", ({ dataset }) => {
  const [picker, slots] = [one("input#chooser"), (dataset.choose ?? "").split(" ")];
  picker.accept = slots.map(accepted).join();
  picker.dataset.slot = slots.length === 1 ? slots[0] : "any";
  picker.click();
});

on("change", "input#chooser", (picker) => {
  const chosen = [...(picker.files ?? [])].map((file) => ({ name: file.name, file }));
  picker.value = ""; // lets the same file be picked again after it is edited
  if (chosen.length) inTurn(() => add(chosen, picker.dataset.slot));
});

on("click", "[data-example]", (button) =>
  inTurn(async () => {
    keepSave({ ...(await post("player", [])), name: button.dataset.example });
    setOver("webfishing", "");
    await showPlayer();
  }),
);

on("click", "#files li button", ({ value }) =>
  inTurn(async () => {
    const files = heldFiles().filter((file) => `${file.slot} ${listedAs(file)}` !== value);
    await change(files, false).catch(() => hold(files)); // What is left may need the file, and the page then says so.
    await refresh();
    one("h1").focus({ preventScroll: true });
  }),
);
