// A browser runs no module from disk, so this plain script shows at once where to go instead.

if (location.protocol === "file:") {
  document.documentElement.dataset.fromDisk = "";
  document.querySelector("#not-started a")?.setAttribute("href", `type-in-arcade.html${location.hash}`);
}
