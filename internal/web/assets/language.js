// The tab's language, which early.js chose, and the addresses that carry it.

const { dataset } = document.documentElement;

/** language returns its tag, or "" for English that nobody chose. */
export const language = () => dataset.language ?? "";

/** isTranslated reports whether the language has a catalog. */
export const isTranslated = () => !["", "en"].includes(language());

/** setLanguage ignores a language that is not on offer. @param {string | null | undefined} tag */
export function setLanguage(tag) {
  if (tag && dataset.languages?.split(" ").includes(tag)) dataset.language = tag;
}

/** @param {string} route */
export const withoutLanguage = (route) => route.replace(/([?&])lang=[^&]*&?/, "$1").replace(/[?&]$/, "");

/** @param {string} route */
export const withLanguage = (route) => (language() ? `${route}${route.includes("?") ? "&" : "?"}lang=${language()}` : route);
