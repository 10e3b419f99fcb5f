// The Share and Download menus.

import { all, maybe, on, one, say, unlessAborted } from "./dom.js";
import { uploads } from "./files.js";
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

// The page's code does not know the site's address.
for (const type of ["creel:page", "creel:answer"]) {
  document.addEventListener(type, () => {
    const link = maybe("input#share-link");
    if (link) link.value = new URL(link.value, location.href).href;
  });
}

on("click", "[data-copy]", async (button) => {
  const link = one("input#share-link");
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    button.textContent = say("copied");
  } catch {
    button.textContent = say("copy-by-hand"); // There is no clipboard without https.
  }
});

on("click", "[data-download]", async (button) => {
  const menu = /** @type {HTMLDetailsElement} */ (button.closest(".menu"));
  one(".error", menu).textContent = "";
  button.ariaBusy = "true";
  try {
    const href = URL.createObjectURL(await (await request(button.dataset.download ?? "", { method: "POST", files: uploads() })).blob());
    Object.assign(document.createElement("a"), { href, download: button.dataset.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    close(maybe(`details#${menu.id}`) ?? menu); // The answer may have been drawn again meanwhile.
  } catch (error) {
    unlessAborted((message) => one(".error", menu).replaceChildren(message))(error);
  } finally {
    button.ariaBusy = "false";
  }
});
