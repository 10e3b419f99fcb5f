// Runs before the first paint, so that no wrong theme, language, page or player flashes by.
{
  const html = document.documentElement;
  const isStatic = "static" in html.dataset;
  // The static site has one file, the first page, whatever the address asks for.
  html.classList.toggle("starting", isStatic && /^#\/[^?]/.test(location.hash));
  // A server made this page without knowing who plays.
  html.classList.add("unsure");
  let remembered;
  try {
    html.dataset.theme = localStorage.getItem("creel.theme") ?? "";
    remembered = localStorage.getItem("creel.language");
  } catch {
    // Storage is blocked, so the system's theme applies.
  }
  // The address comes first, then the switch, then the browser, by which a server has already gone.
  const offered = (/** @type {readonly (string | null | undefined)[]} */ tags) =>
    tags.map((tag) => tag?.toLowerCase().split("-")[0] ?? "").find((tag) => html.dataset.languages?.split(" ").includes(tag));
  const browsers = isStatic ? offered(navigator.languages)?.replace(/^en$/, "") : html.dataset.language;
  html.dataset.language = offered([/[?&]lang=([\w-]+)/.exec(location.href)?.[1], remembered]) ?? browsers ?? "";
  html.classList.toggle("translating", (html.dataset.language || "en") !== html.lang);
}
