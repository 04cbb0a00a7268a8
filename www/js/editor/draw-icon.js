// A pixel icon that follows the colour of its button's words. A letter is a pixel in one of the inks.

const SVG = "http://www.w3.org/2000/svg";

const INKS = {
  y: "#ffcf40",
  o: "#d99a12",
  r: "#e5483d",
  d: "#b02f2a",
  g: "#4caf50",
  b: "#7a5230",
  w: "#fff",
  s: "#87919c",
  k: "#39424b",
  x: "currentColor",
};

/** @param {string} art Rows of letters. */
export function drawIcon(art) {
  const rows = art.trim().split(/\s+/);
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${rows.length} ${rows.length}`);
  picture.setAttribute("aria-hidden", "true");
  picture.classList.add("icon");
  for (const [letter, ink] of Object.entries(INKS)) {
    const pixels = rows.flatMap((row, y) =>
      [...row].flatMap((each, x) => (each === letter ? `M${x} ${y}h1v1h-1z` : [])),
    );
    if (pixels.length > 0) {
      const path = picture.appendChild(document.createElementNS(SVG, "path"));
      path.setAttribute("d", pixels.join(""));
      path.setAttribute("fill", ink);
    }
  }
  return picture;
}
