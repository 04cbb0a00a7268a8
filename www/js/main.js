// The entry. If the game's scripts cannot be loaded, the message in the page's HTML says so.

import("./app/boot.js")
  .then(({ boot }) => boot())
  .catch((error) => {
    document.body.dataset.phase = "fault";
    throw error;
  });
