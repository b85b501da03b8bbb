// Sets the browser's theme-color to the chosen felt colour.

const meta = document.querySelector('meta[name="theme-color"]');

function match() {
  // base.css puts the colour here, where the browser resolves it for the theme in force.
  meta.content = getComputedStyle(document.documentElement).outlineColor;
}

match();
document.addEventListener("preferences:changed", match);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", match);
