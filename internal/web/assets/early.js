// Runs before the first paint, so that neither the wrong theme nor the wrong page flashes by.
{
  const html = document.documentElement;
  // The static site has one file, the first page, whatever the address asks for.
  html.classList.toggle("starting", "static" in html.dataset && location.hash.length > 2);
  try {
    html.dataset.theme = localStorage.getItem("creel.theme") ?? "";
  } catch {
    // Storage is blocked, so the system's theme applies.
  }
}
