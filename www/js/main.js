// The entry. It is no module, so that it runs, and can say so, where modules cannot be loaded.

{
  /** The last key pressed while the game loads. @type {{ key?: KeyboardEvent, at: number }} */
  const early = { at: 0 };
  const loading = new AbortController();

  /** @param {Event} event */
  const noteImpatience = (event) => {
    document.getElementById("loading")?.classList.add("pressed");
    if (event instanceof KeyboardEvent) {
      Object.assign(early, { key: event, at: performance.now() });
    }
  };
  addEventListener("keydown", noteImpatience, { signal: loading.signal });
  addEventListener("pointerdown", noteImpatience, { signal: loading.signal });
  document.body.classList.add("scripted");

  import("./app/boot.js")
    .then(({ boot }) => boot(early))
    .catch((error) => {
      // A page without an origin (a local file, or a sandboxed frame) may be refused its modules.
      const singleFile = document.getElementById("single-file");
      if (origin === "null" && singleFile instanceof HTMLLinkElement) {
        return location.replace(singleFile.href + location.search + location.hash);
      }
      // This shows the message in the page's HTML.
      document.body.dataset.phase = "fault";
      throw error;
    })
    .finally(() => loading.abort());
}
