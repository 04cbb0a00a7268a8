/** @param {number} stars @param {number} of With how many to pad them out, as hollow ones. */
export function starsText(stars, of = 3) {
  return "★".repeat(stars).padEnd(of, "☆");
}
