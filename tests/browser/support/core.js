/** Asks the page's own wasm module for one of its lists of names. */
export function readCore(page, call) {
  return page.evaluate(async (call) => {
    const { Internal } = await import(new URL("snake.js", location.href));
    return Internal[call]();
  }, call);
}
