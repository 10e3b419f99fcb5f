// Follows the save that the server watches: its news, the player on every page, and an alert when the advice changes.

import { all, maybe, on, one, parse, unlessAborted } from "./dom.js";
import { heldFiles, reloadFiles } from "./files.js";
import { onPage } from "./navigate.js";
import { keepSave, setSave } from "./player.js";
import { home, requestText, routeOf } from "./request.js";
import { gameOf, mine, read, write } from "./store.js";

/** @typedef {import("./player.js").Save & {continues: boolean, time: string, news: string, progress: string, filled: number, slots: number}} Followed */

const game = "webfishing";
const bar = one("#live");
const compact = maybe("#compact");
const isCompact = Boolean(compact);
const title = document.title;

/** @type {Followed | undefined} */
let followed;
/** @type {EventSource | undefined} */
let events;
let asking = new AbortController();
// The inputs of the plan that alerts are about. The bar holds the key of its last advice.
let asked = new URLSearchParams(isCompact ? location.search : "");

/** @param {string} text */
function showTrouble(text) {
  Object.assign(one("#live-trouble"), { textContent: text, hidden: !text });
}

const notifies = () => read("notify") !== "" && globalThis.Notification?.permission === "granted";

/** @param {string} text */
function showAlert(text) {
  one("#live-alert").hidden = !text;
  one("#live-alert p").textContent = text;
  document.title = text ? `● ${text}` : isCompact ? title : `${one("h1").textContent} · Creel`;
  // With one tag, several open pages make one notification.
  if (text && notifies()) new Notification("Creel", { body: text, tag: `creel ${followed?.time}` });
}

/** advise asks what to do now. Only a change that play has brought raises an alert. @param {boolean} played */
async function advise(played) {
  asking.abort();
  asking = new AbortController();
  const inputs = new URLSearchParams([...asked, ["_quick", ""], ["_before", (played && bar.dataset.advice) || ""]]);
  const files = heldFiles().filter(({ slot }) => slot === "mod" || slot === "overrides");
  const options = { method: "POST", headers: { "Creel-Over": "" }, files, signal: asking.signal };
  const card = one("#now", parse(await requestText(`advice/${game}?${inputs}`, options)));
  const changed = card.dataset.advice !== bar.dataset.advice;
  bar.dataset.advice = card.dataset.advice ?? "";
  // An alert stays until the advice changes again. In a stream nobody could dismiss it, so it lasts one save.
  if (changed || isCompact) showAlert(card.dataset.alert ?? "");
  if (isCompact) one("#now").replaceWith(card);
}

/** @param {{trouble: string, save: Followed | null}} status */
function show({ trouble, save }) {
  showTrouble(trouble);
  if (!save || (save.code === followed?.code && save.time === followed.time)) return;
  followed = save;
  one("#live-time").textContent = new Date(save.time).toLocaleTimeString([], { timeStyle: "short" });
  one("#live-news").textContent = save.news;
  if (isCompact) {
    Object.assign(one("progress#live-slots"), { max: save.slots, value: save.filled });
    one("#live-progress").textContent = save.progress;
  }
  (isCompact || gameOf(routeOf(location.href)) !== game ? keepSave : setSave)(save);
  advise(save.continues).catch(unlessAborted(showTrouble));
}

// A page is drawn again when another tab changes the player, and the compact view would then be blank until the next save.
onPage(() => compact && maybe("#compact")?.replaceWith(compact));

function listen() {
  events?.close();
  events = new EventSource(`${home}live/events`);
  events.onmessage = ({ data }) => show(JSON.parse(data));
  events.onerror = () => showTrouble(bar.dataset.lost ?? "");
}

// A browser allows a server six connections, so of the hidden tabs only the one last seen keeps its stream.
const tabs = new BroadcastChannel("creel.live");
function takeOver() {
  if (events?.readyState !== EventSource.OPEN) listen();
  tabs.postMessage("seen");
}
tabs.onmessage = () => document.hidden && !isCompact && events?.close();
document.addEventListener("visibilitychange", () => document.hidden || takeOver());

// The plan's goal comes from its page, and the habits from the player. A link to the compact view carries both.
function followInputs() {
  const route = routeOf(location.href);
  bar.classList.toggle("quiet", gameOf(route) === "fish");
  if (isCompact) return;
  const goal = new URLSearchParams(route.split("?")[1]).get("goal");
  const before = String(asked);
  const habits = (one("#chooser").dataset.habits ?? "").split(" ");
  asked = new URLSearchParams([["goal", (/^webfishing\/(dashboard|plan)\?/.test(route) && goal) || asked.get("goal") || "all"]]);
  for (const [name, value] of mine(game)) if (habits.includes(name)) asked.set(name, value);
  for (const link of all("a[data-compact]")) link.search = `${asked}${link.dataset.compact ? `&${link.dataset.compact}` : ""}`;
  if (followed && String(asked) !== before) advise(false).catch(unlessAborted(showTrouble));
}
onPage(followInputs);
document.addEventListener("creel:answer", followInputs);

on("click", "#live-notify", async (button) => {
  const wanted = !notifies();
  if (wanted && (await globalThis.Notification?.requestPermission()) !== "granted") showTrouble(bar.dataset.blocked ?? "");
  write("notify", wanted ? "yes" : "");
  button.ariaPressed = String(notifies());
});
on("click", "#live-alert button", () => showAlert(""));
on("click", "a[target=creel-compact]", (link, event) => {
  if (open(link.href, link.target, "popup,width=400,height=420")) event.preventDefault();
});

one("#live-notify").ariaPressed = String(notifies());
await reloadFiles();
followInputs();
takeOver();
