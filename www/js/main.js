// The entry. It is no module, so that it runs, and can say so, where modules cannot be loaded.

document.body.classList.add("scripted");

import("./app/boot.js")
  .then(({ boot }) => boot())
  .catch((error) => {
    // A page without an origin (a local file, or a sandboxed frame) may be refused its modules.
    const singleFile = document.getElementById("single-file");
    if (origin === "null" && singleFile instanceof HTMLLinkElement) {
      return location.replace(singleFile.href + location.search + location.hash);
    }
    // This shows the message in the page's HTML.
    document.body.dataset.phase = "fault";
    throw error;
  });
