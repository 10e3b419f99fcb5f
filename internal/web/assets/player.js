// The player: a save is read once, and only its code is kept.

import { all, maybe, on, one, unlessAborted } from "./dom.js";
import { gameData, take } from "./files.js";
import { currentRoute, go, onPage, setRoute, show } from "./navigate.js";
import { requestText } from "./request.js";
import { read, remembered, write } from "./store.js";

const game = "webfishing";
const dashboard = `${game}/dashboard`;
const myCode = () => remembered(game).get("player") ?? "";
const codeInput = () => one("input[name=player]");

/** The last save read, for the one page that shows more than the code holds. @type {{file?: File, code?: string}} */
let last = {};

export function attachSave(/** @type {FormData} */ body) {
  if (maybe("[data-sends-save]") && last.file && last.code === codeInput().value) body.append("file", last.file);
}

/** A new player replaces the remembered levels too, which would otherwise override the save. @param {string} code @param {string} name */
function setPlayer(code, name) {
  write(`inputs.${game}`, code && new URLSearchParams({ player: code }).toString());
  write("player-name", name);
}

function describe() {
  for (const name of all("[data-player-name]")) {
    const code = name.dataset.code ?? codeInput().value;
    if (!code) name.textContent = name.dataset.nobody ?? "";
    else name.textContent = code === myCode() ? read("player-name") : "A player from a link";
  }
  for (const element of all("[data-with-player]")) element.hidden = !myCode();
  for (const element of all("[data-without-player]")) element.hidden = Boolean(myCode());
  if (!codeInput()) return;
  one("[data-use-player=mine]").hidden = !myCode() || codeInput().value === myCode();
  one("[data-use-player=none]").hidden = !codeInput().value;
}

function use(/** @type {string} */ code) {
  codeInput().value = code;
  describe();
  codeInput().dispatchEvent(new Event("creel:input", { bubbles: true }));
}

/** loadSave reads a save, or with no files the example. @param {Iterable<File>} files */
export async function loadSave(files) {
  const [problem, picker] = [one("[data-save-error]"), one("input[data-save]")];
  const classes = document.documentElement.classList;
  problem.textContent = "";
  classes.add("loading");
  try {
    const [file] = await take(picker, files);
    const body = gameData(game); // Without its mod, a fish that was caught is left out of the code.
    if (file) body.append("file", file);
    const player = JSON.parse(await requestText("player", { method: "POST", body: file && body }));
    if (player.error) throw new Error(player.error);
    last = { file, code: player.player_code };
    setPlayer(player.player_code, file?.name ?? "The example player");
    if (!codeInput()) return await go(dashboard);
    const [path, query] = currentRoute().split("?");
    const inputs = new URLSearchParams(query);
    for (const field of all("[data-remember]")) inputs.delete(field.dataset.field ?? "");
    inputs.set("player", player.player_code);
    setRoute(`${path}?${inputs}`);
    await show({ focus: true });
  } catch (error) {
    unlessAborted((message) => problem.replaceChildren(message))(error);
  } finally {
    classes.remove("loading");
  }
}

on("change", "input[data-save]", (picker) => picker.files?.length && loadSave(picker.files));
on("click", "[data-example]", () => loadSave([]));
on("click", "[data-use-player]", (button) => {
  use(button.dataset.usePlayer === "mine" ? myCode() : "");
  one("input[data-save]").focus();
});
on("click", "[data-forget]", () => {
  last = {};
  setPlayer("", "");
  go("");
});
onPage(describe);
