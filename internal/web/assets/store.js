// What the browser remembers of the player.
//
// A game's player is a set of inputs, written as a query. The visitor's own is
// in localStorage, for every tab. What lies over it, a what-if or a link's
// player, is in the tab's history entry, so it never changes their own.
// The inputs that say how to read a log are kept like a player, under its slot in place of a game.

/**
 * An Entry is the state of a place in the tab's history. A link from elsewhere has none.
 * @typedef {object} Entry
 * @property {string} [route] what was asked, without the player: Back and reload ask it again for whoever plays then
 * @property {Record<string, string>} [over] what lies over each game's player
 * @property {boolean} [filesAside] whether the visitor's files are left out, to show a link as it was made
 */

/** Where storage is blocked or full, values last as long as the tab. @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return fallback.get(key) ?? localStorage.getItem(`creel.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function write(key, value) {
  try {
    if (value) localStorage.setItem(`creel.${key}`, value);
    else localStorage.removeItem(`creel.${key}`);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** @returns {Entry} */
export const entry = () => (typeof history.state === "object" && history.state) || {};

/** @param {Entry} changes @param {string} [address] */
export const amend = (changes, address) => history.replaceState({ ...entry(), ...changes }, "", address);

/** @param {string} game */
export const mine = (game) => new URLSearchParams(read(`inputs.${game}`));

/** @param {string} game */
export const over = (game) => new URLSearchParams(entry().over?.[game]);

/** @param {string} game @param {string | URLSearchParams} inputs */
export const setOver = (game, inputs) => amend({ over: { ...entry().over, [game]: String(inputs) } });

/** setMine changes some of the visitor's own inputs. An empty value removes one. @param {string} game @param {Record<string, string>} changes */
export function setMine(game, changes) {
  const inputs = mine(game);
  for (const [name, value] of Object.entries(changes)) {
    if (value) inputs.set(name, value);
    else inputs.delete(name);
  }
  write(`inputs.${game}`, String(inputs));
}

/** gameOf returns the game of a route, such as "answer/fish/rate?v=1", or "". @param {string} route */
export const gameOf = (route) => /^(?:\w+\/)??(webfishing|fish)\b/.exec(route)?.[1] ?? "";

/** playerHeaders tell the page's code who plays. @param {string} game */
export const playerHeaders = (game) => ({
  "Creel-Remembered": String(mine(game)),
  "Creel-Over": String(over(game)),
  "Creel-Save": String(new URLSearchParams({ name: read("player-name"), warnings: read("player-warnings") })),
});
