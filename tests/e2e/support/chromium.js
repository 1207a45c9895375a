// Playwright drives the installed Chromium rather than downloading one of its own.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

const names = [process.env.CHROMIUM ?? "chromium", "chromium-browser", "google-chrome"];
const folders = process.env.PATH.split(delimiter);
const executablePath = names
  .flatMap((name) => folders.map((folder) => resolve(folder, name)))
  .find((path) => existsSync(path));
if (!executablePath) throw new Error("Chromium is not on PATH. Run scripts/setup, or set CHROMIUM.");

// Chromium loads its address bar's pop-ups as web pages in every new window, which costs more than most tests.
const UNSEEN_POPUPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI"];
// Only the last --disable-features counts, so ours must repeat Playwright's.
const PLAYWRIGHT_DISABLES = [
  "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter",
  "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView", "TcpPortRandomizationWin", "ThirdPartyStoragePartitioning",
];

export const launchOptions = {
  executablePath,
  args: [
    "--disable-quic",
    `--disable-features=${[...PLAYWRIGHT_DISABLES, ...UNSEEN_POPUPS]}`,
    // localhost counts as secure, so tests of plain http use a name ending in .test.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
  ],
};
