// What cannot wait for the modules. It is a plain script, and small, so it arrives and runs well before them.

if (location.protocol === "file:") {
  // A browser runs no module from disk, so the page says at once where to go instead.
  document.documentElement.dataset.fromDisk = "";
  addEventListener("DOMContentLoaded", () => {
    document.querySelector("#not-started a")?.setAttribute("href", `type-in-arcade.html${location.hash}`);
  });
} else {
  // The element will ask for this picture. Fetching it beside the element's script saves a round trip.
  const game = /[#&]game=(\w+)/.exec(location.hash)?.[1].toLowerCase();
  const shape = matchMedia("(max-aspect-ratio: 4/5)").matches ? "-upright" : "";
  if (game) {
    const href = `pkg/posters/${game}${shape}.png`;
    document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", href }));
  }
}
