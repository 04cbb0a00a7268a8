/**
 * Whether any game has been lost or counted twice since the last call. It runs in the page, needs
 * nothing from outside itself, and lists what it finds.
 */
export function audit() {
  const found = [];
  window.parsed ??= new Map();
  const parse = (text) => parsed.get(text) ?? parsed.set(text, JSON.parse(text)).get(text);
  const tables = Object.keys(localStorage)
    .filter((key) => key.startsWith("snake.setup."))
    .flatMap((key) => parse(localStorage[key]).setups);
  const ledger = new Set(tables.flatMap(({ ledger }) => ledger.counted.map(([game]) => game)));
  let games = 0;
  for (const { rules, top, played } of tables) {
    games += played.reduce((sum, tally) => sum + tally.games, 0);
    if (new Set(top.map(({ game }) => game)).size < top.length) found.push(`two rows in ${rules}`);
  }
  if (games !== ledger.size) found.push(`${games} games are counted, of ${ledger.size}`);

  // The game that was on the board must now be saved or recorded, if it had earned anything.
  const { key, setup } = probe.game.identity();
  const { rank, helped, watching, phase } = probe.game.status();
  const before = window.audited;
  if (before?.hasEarned && before.key !== key && !window.hasStorageFailed) {
    const [startedAt, nonce] = before.key.match(/\d+/g).map(Number);
    const isKept = `snake.${before.key}` in localStorage || ledger.has(startedAt + nonce);
    if (!isKept) found.push(`${before.key} of ${before.setup} is lost`);
  }
  // A test of a draft is never kept. Only it has a way back to the editor.
  const isTest = document.getElementById("edit") !== null;
  // A solved daily puzzle opens at the end of its best solution, which is no new game.
  const isResult = before?.key === key ? before.isResult && phase === "over" : phase === "over";
  const hasEarned = rank.eaten > 0 && !helped && !watching && !isTest && !isResult;
  window.audited = { key, setup, isResult, hasEarned };
  return found;
}
