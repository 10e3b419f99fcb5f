// Runs before the first paint, so that no wrong theme, page or player flashes by.
{
  const html = document.documentElement;
  // The static site has one file, the first page, whatever the address asks for.
  html.classList.toggle("starting", "static" in html.dataset && location.hash.length > 2);
  // A server made this page without knowing who plays.
  html.classList.add("unsure");
  try {
    html.dataset.theme = localStorage.getItem("creel.theme") ?? "";
  } catch {
    // Storage is blocked, so the system's theme applies.
  }
}
