// A file dropped anywhere goes to the field under it, or else to the page's main one.

import { all, around, maybe } from "./dom.js";
import { choose } from "./files.js";
import { loadSave } from "./player.js";

const classes = document.documentElement.classList;

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  classes.add("dragging");
});

addEventListener("dragleave", (event) => event.relatedTarget || classes.remove("dragging"));

addEventListener("drop", (event) => {
  classes.remove("dragging");
  const files = event.dataTransfer?.files;
  if (!files?.length) return;
  event.preventDefault();
  const extension = files[0].name.toLowerCase().match(/\.[^.]*$/)?.[0] ?? "";
  const takers = all("input[type=file]");
  const input =
    around(".field", event.target)?.querySelector("input[type=file]") ??
    takers.find((each) => each.accept.split(",").includes(extension)) ??
    maybe("input[type=file]");
  if (input?.matches("[data-save]")) loadSave(files);
  else if (input) choose(around("[data-holder]", input), files);
});
