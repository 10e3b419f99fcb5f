// The pages' script. Each module listens for its own events; this one starts them.

import "./combobox.js";
import "./drop.js";
import "./menus.js";
import "./picker.js";
import "./question.js";
import { on } from "./dom.js";
import { heldFiles, reloadFiles } from "./files.js";
import { begin } from "./navigate.js";
import { write } from "./store.js";

// Choosing the system's own theme goes back to following it.
on("click", "[data-theme-switch]", () => {
  const { dataset } = document.documentElement;
  const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  dataset.theme = dataset.theme === other ? "" : other;
  write("theme", dataset.theme);
});

await reloadFiles();
begin(heldFiles().length > 0);
