// Small helpers for the document.

/**
 * Found is the type of element that a selector finds, going by its last tag name.
 * @template {string} S
 * @typedef {S extends `${string} ${infer Last}` ? Found<Last> : S extends `${infer Tag}${"[" | "." | "#" | ":"}${string}` ? Found<Tag> :
 *   S extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[S] : HTMLElement} Found
 */

/** @type {<S extends string>(selector: S, within?: ParentNode) => Found<S> | null} */
export const maybe = (selector, within = document) => /** @type {never} */ (within.querySelector(selector));
/** one is for an element that the page always has. @type {<S extends string>(selector: S, within?: ParentNode) => Found<S>} */
export const one = /** @type {never} */ (maybe);
/** @type {<S extends string>(selector: S, within?: ParentNode) => Found<S>[]} */
export const all = (selector, within = document) => /** @type {never} */ ([...within.querySelectorAll(selector)]);
/** @type {<S extends string>(selector: S, inner: EventTarget | null) => Found<S> | null} */
export const around = (selector, inner) => /** @type {never} */ (inner instanceof Element ? inner.closest(selector) : null);
export const parse = (/** @type {string} */ html) => new DOMParser().parseFromString(html, "text/html");

/**
 * on handles an event from any element that matches, now or after a swap.
 * @type {<T extends string, S extends string>(type: T, selector: S,
 *   handle: (element: Found<S>, event: T extends keyof DocumentEventMap ? DocumentEventMap[T] : Event) => unknown) => void}
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = around(selector, event.target);
    if (element) handle(element, /** @type {never} */ (event));
  });
}

/** unlessAborted makes an error handler that ignores work which was cancelled on purpose. @param {(message: string) => unknown} show */
export const unlessAborted = (show) => (/** @type {unknown} */ error) => {
  if (error instanceof Error && error.name !== "AbortError") show(error.message);
};

/** say returns one of the page's sentences for scripts, with each %s filled in. @param {string} key @param {...unknown} values */
export const say = (key, ...values) =>
  one(`[data-say=${key}]`).textContent.replace(/%(?:\[(\d)\])?s/g, (_, place) => String(place ? values[place - 1] : values.shift()));

/** warn shows a message at the top of the window, wherever the page is scrolled to. @param {string} message */
export const warn = (message) => one("#trouble").replaceChildren(message);

/** fold drops what a search ignores: case, accents, width, spaces and marks. @param {string} text */
export const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
