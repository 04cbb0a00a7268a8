// A release has the texts in place of this module: see scripts/site/common.js.

/** @param {string} path */
async function fetchFile(path) {
  const response = await fetch(`levels/${path}`);
  if (!response.ok) {
    throw new Error(`levels/${path}: ${response.status}`);
  }
  return response;
}

/** @returns {Promise<[string, string][]>} Each level's path in www/levels/ and its text, in order. */
export async function levelFiles() {
  /** @type {string[]} */
  const paths = await (await fetchFile("index.json")).json();
  return Promise.all(paths.map(async (path) => [path, await (await fetchFile(path)).text()]));
}

/** @returns {Promise<{ heir: string }[]>} Each released level, with the level that has its stars today. */
export async function releasedLevels() {
  return (await fetchFile("released.json")).json();
}
