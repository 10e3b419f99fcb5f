// Starts the static site's service worker, and moves the page to a new release when that has arrived.

async function register() {
  const workers = navigator.serviceWorker;
  // This page's scripts must not meet another release's engine. Its inputs are in its address, so nothing is lost.
  const reloadOnRelease = () => workers.addEventListener("controllerchange", () => location.reload());
  if (workers.controller) return reloadOnRelease(); // The browser itself looks for a new release.
  const claimed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve, { once: true }));
  claimed.then(reloadOnRelease);
  const { installing, active } = await workers.register("service-worker.js");
  if (active || !installing) return; // as after a forced reload, which passes the worker by
  const failed = new Promise((resolve) => installing.addEventListener("statechange", () => installing.state === "redundant" && resolve(undefined)));
  await Promise.race([claimed, failed]);
}

/**
 * keeping resolves when whatever the page fetches will be kept, or when it is known that it cannot be:
 * a browser has no service workers without HTTPS, or if storage is blocked.
 */
export const keeping = register().catch(() => {});
