// Changes of who plays: a new save, the buttons beside the player's name, and other tabs.

import { all, maybe, on, one } from "./dom.js";
import { reloadFiles } from "./files.js";
import { onPage, refresh } from "./navigate.js";
import { amend, mine, over, read, setOver, write } from "./store.js";

/** A Save is all that is kept of one. @typedef {{code: string, name: string, warnings?: string[] | null}} Save */

const game = "webfishing";

/** keepSave makes a save the visitor's player, and reports whether that is a change. @param {Save} save */
export function keepSave({ code, name, warnings }) {
  const warned = (warnings ?? []).join("\n");
  const isNew = code !== mine(game).get("player");
  if (!isNew && name === read("player-name") && warned === read("player-warnings")) return false;
  // What was typed gives way to what the save says. How the visitor plays stays.
  const habits = (one("#chooser").dataset.habits ?? "").split(" ");
  const kept = [...mine(game)].filter(([input]) => !isNew || habits.includes(input));
  write(`inputs.${game}`, String(new URLSearchParams({ ...Object.fromEntries(kept), player: code })));
  write("player-name", name);
  write("player-warnings", warned);
  return true;
}

/** setSave is keepSave for a page that stays open. @param {Save} save */
export const setSave = (save) => (keepSave(save) ? whenSeen(showSave) : undefined);

// showSave leaves a form in place, since it may be in use. A page that is on its way, or was made for no save, is drawn again.
function showSave() {
  const isOurs = maybe(`#inputs[data-path^=${game}]`);
  const lacksSave = isOurs && maybe("input[name=player]")?.value === "" && !over(game).has("player");
  if (lacksSave || maybe("html.loading") || !maybe("#inputs")) refresh();
  else if (isOurs) document.dispatchEvent(new Event("creel:save"));
}

// Each button holds the player that it leads to.
on("click", "button[data-becomes]", async ({ dataset }) => {
  const becomes = dataset.becomes ?? "";
  const before = mine(game).get("player");
  if (dataset.mine !== undefined) write(`inputs.${becomes}`, dataset.mine);
  if (mine(game).get("player") !== before) for (const key of ["player-name", "player-warnings"]) write(key, "");
  setOver(becomes, dataset.over ?? "");
  amend({ filesAside: false });
  await refresh();
  one("h1").focus({ preventScroll: true });
});

/** A hidden tab waits, since each key typed in another would have it answer again. @param {() => unknown} update */
function whenSeen(update) {
  if (document.hidden) document.addEventListener("visibilitychange", update, { once: true });
  else update();
}

/** isNewSave reports whether another tab has done no more than keepSave does, as each that follows a save will. @param {StorageEvent} change */
function isNewSave({ key, oldValue, newValue }) {
  if (key !== `creel.inputs.${game}`) return key?.startsWith("creel.player-");
  const [before, after] = [new URLSearchParams(oldValue ?? ""), new URLSearchParams(newValue ?? "")];
  return after.has("player") && [...after].every(([name, value]) => name === "player" || value === before.get(name));
}

addEventListener("storage", async (change) => {
  const { key } = change;
  if (key === "creel.files") await reloadFiles();
  if (!key || /^creel\.(inputs|player|files)/.test(key)) whenSeen(isNewSave(change) ? showSave : refresh);
});

onPage(() => {
  for (const element of all("[data-with-save]")) element.hidden = String(mine(game).has("player")) !== element.dataset.withSave;
});
