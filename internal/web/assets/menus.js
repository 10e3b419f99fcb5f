// The Share and Download menus.

import { all, on, one, unlessAborted } from "./dom.js";
import { uploads } from "./question.js";
import { request } from "./request.js";

function close(/** @type {HTMLDetailsElement} */ menu) {
  menu.open = false;
  one("summary", menu).focus();
}

for (const type of ["click", "focusin"]) {
  addEventListener(type, ({ target }) => {
    for (const menu of all("details.menu[open]")) menu.open = target instanceof Node && menu.contains(target);
  });
}

on("keydown", "details.menu[open]", (menu, event) => event.key === "Escape" && close(menu));

on("click", "#share summary", () => {
  const link = one("input#share-link");
  link.value = new URL(link.value, location.href).href;
  one("[data-copy]").textContent = "Copy";
});

on("click", "[data-copy]", async (button) => {
  const link = one("input#share-link");
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Press Ctrl+C"; // There is no clipboard without https.
  }
});

on("click", "[data-download]", async (button) => {
  const menu = /** @type {HTMLDetailsElement} */ (button.closest(".menu"));
  one(".error", menu).textContent = "";
  button.ariaBusy = "true";
  try {
    const href = URL.createObjectURL(await request(button.dataset.download ?? "", { method: "POST", body: uploads() }));
    Object.assign(document.createElement("a"), { href, download: button.dataset.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    close(menu);
  } catch (error) {
    unlessAborted((message) => one(".error", menu).replaceChildren(message))(error);
  } finally {
    button.ariaBusy = "false";
  }
});
