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
