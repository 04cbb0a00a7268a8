/** In the page, before its scripts: notes when a key would first start the game. */
export function noteWhenPlayable() {
  new MutationObserver(() => {
    if (document.body?.dataset.phase === "ready") window.playableAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
}
