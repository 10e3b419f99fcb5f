// Small helpers for the document.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// on handles an event from any element that matches, now or after a swap.
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

// unlessAborted makes an error handler that ignores work which was cancelled on purpose.
export const unlessAborted = (show) => (error) => {
  if (error.name !== "AbortError") show(error.message);
};
