// What the browser remembers. Where storage is blocked or full, it lasts as long as the tab.

const fallback = new Map();

export function read(/** @type {string} */ key) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return localStorage.getItem(`creel.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function write(key, value) {
  try {
    if (value) localStorage.setItem(`creel.${key}`, value);
    else localStorage.removeItem(`creel.${key}`);
  } catch {
    fallback.set(key, value);
  }
}

const gameOf = (/** @type {string} */ route) => route.split(/[/?]/)[0];

// remembered returns the inputs that follow the player among a game's pages.
export const remembered = (/** @type {string} */ route) => new URLSearchParams(read(`inputs.${gameOf(route)}`));

/** @param {string} route @param {string} name @param {string | null} value */
export function remember(route, name, value) {
  const inputs = remembered(route);
  if (value) inputs.set(name, value);
  else inputs.delete(name);
  write(`inputs.${gameOf(route)}`, inputs.toString());
}
