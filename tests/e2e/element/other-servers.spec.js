import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hashedFile } from "../../../scripts/lib/files.js";
import { styleOf } from "../../../www/site/snippets.js";
import { MODULE, WORD_LIST } from "../support/files.js";
import { SCRIPT, expect, fallingOf, finishBatBall, modernPage, phaseOf, tag, test } from "../support/host.js";
import { heard } from "../support/probes.js";
import { serve } from "../support/server.js";
import { expectInside } from "../support/site.js";

const COLUMNS = tag(`game="columns"`);
const PACKED = readFileSync(join("dist", hashedFile("dist", "pkg/core/type-in-arcade.bin")));

async function expectToPlay(arcade) {
  await arcade.press("Play", "Start");
  await arcade.keys("ArrowRight");
  expect((await fallingOf(arcade)).x).toBe(3);
}

async function expectRefusal(arcade, cause) {
  await expect(arcade.element.getByRole("alert")).toContainText(cause);
  await expect(arcade.element.getByRole("link", { name: "Fallback" })).toBeVisible();
  expect(await heard(arcade.page, "arcade-error")).toEqual([{ code: "load", message: expect.stringContaining(cause) }]);
  await expect(arcade.call("load")).rejects.toThrow(cause);
}

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";
const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types";
const withPolicy = (policy, body = COLUMNS) => `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">${SCRIPT}${body}`;

test("on plain http in a sub-folder, every request is beside the module and none to another origin", async ({ embed, site, page, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const arcade = await embed(tag());
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  for (const game of ["columns", "maze", "geoglyph", "scramble"]) await arcade.call("start", { game });
  await finishBatBall(arcade);
  await arcade.press("Done", "Challenge a friend", "Copy");
  await expect(arcade.message).toHaveText("Copied.");
  expect(requests).toContainEqual(expect.stringMatching(WORD_LIST));
  const ours = (url) => url.startsWith(`${site.url}arcade/pkg/`) || url === page.url() || url.endsWith("icon.svg");
  expect(requests.filter((url) => !ours(url))).toEqual([]);
});

test("a strict CSP needs only 'wasm-unsafe-eval', and one policy for Trusted Types", async ({ site, page, arcade }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  });
  await arcade.open(await site.publish(withPolicy(`${STRICT}; ${TRUSTED_TYPES} type-in-arcade`)));
  await expectToPlay(arcade);
  expect(await arcade.picture.locator("canvas").boundingBox()).toMatchObject({ width: 640, height: 512 });
  await expectInside(arcade.element);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("under a strict CSP the embed panel's tag keeps its size and colours, but no other style", async ({ site, page, arcade }) => {
  const style = `${styleOf({ width: 320, look: { background: "#102030" } })}; position: fixed`;
  await arcade.open(await site.publish(withPolicy(STRICT, tag(`game="columns" style="${style}"`))));
  expect((await arcade.element.boundingBox()).width).toBe(320);
  await expect(page.locator(".frame")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expect(arcade.element).toHaveCSS("position", "relative");
});

test("Trusted Types that leave out our policy are named as the cause, if they are required", async ({ site, page, arcade }) => {
  await page.goto(await site.publish(withPolicy(`${TRUSTED_TYPES} theirs`)));
  await expectRefusal(arcade, "needs type-in-arcade in trusted-types");
  await arcade.open(await site.publish(withPolicy("trusted-types theirs")));
});

test("a CSP without 'wasm-unsafe-eval' is named as the cause", async ({ site, page, arcade }) => {
  await page.goto(await site.publish(withPolicy("default-src 'self'")));
  await expectRefusal(arcade, "needs 'wasm-unsafe-eval'");
});

const FAULTS = {
  "a missing module": [{ status: 404 }, "answered 404"],
  "HTML in place of the module": [{ contentType: "text/html", body: "<!doctype html><h1>Welcome</h1>" }, "sent a web page"],
  "a module mangled by FTP": [{ body: Buffer.from(PACKED.toString("latin1").replaceAll("\r\n", "\n"), "latin1") }, "binary mode"],
  "a module that lacks its last byte": [{ body: PACKED.subarray(0, -1) }, "cut short"],
};

for (const [fault, [response, cause]] of Object.entries(FAULTS)) {
  test(`${fault} is named as the cause, and can be tried again`, async ({ site, page, arcade }) => {
    await page.route(MODULE, (route) => route.fulfill(response));
    await page.goto(await site.publish(modernPage(COLUMNS)));
    await expectRefusal(arcade, cause);
    await page.unroute(MODULE);
    await arcade.button("Try again").click();
    expect(await phaseOf(await arcade.loaded())).toBe("title");
  });
}

test("files on another origin play with a CORS header, and its absence is named", async ({ site, page, arcade }) => {
  const files = await serve("dist", { headers: { "access-control-allow-origin": "*" } });
  try {
    const script = `<script type="module" src="${files.url.replace("localhost", "files.test")}pkg/type-in-arcade.js"></script>`;
    await expectToPlay(await arcade.open(await site.publish(script + COLUMNS)));
    await page.route(MODULE, (route) => route.fulfill({ headers: { "access-control-allow-origin": "http://other.test" } }));
    await page.reload();
    await expectRefusal(arcade, "CORS header");
  } finally {
    files.close();
  }
});

test("from a file on disk, the fallback shows and our own page says why", async ({ site, page }) => {
  await site.publish(modernPage(COLUMNS), "on-disk.html");
  await page.goto(pathToFileURL(join(site.folder, "on-disk.html")).href);
  await expect(page.getByRole("link", { name: "Fallback" })).toBeVisible();
  await page.goto(pathToFileURL("dist/embed.html").href);
  await expect(page.getByText("a file on disk")).toBeVisible();
});

test("a missing dictionary gives a message, and only a game that needs it is refused", async ({ embed, page }) => {
  await page.route(WORD_LIST, (route) => route.fulfill({ status: 404 }));
  const arcade = await embed(tag(`game="scramble" mode="computer"`));
  await expect(arcade.message).toContainText(/dictionary did not load.*404/);
  await expect(arcade.call("start")).rejects.toThrow(/dictionary did not load.*404/);
  for (const mode of ["solo", "versus"]) {
    await arcade.call("start", { mode });
    expect(await arcade.snapshot()).toMatchObject({ mode, phase: "playing" });
  }
});

test("only a server that no longer has the files is taken to have been updated", async ({ embed, page }) => {
  const arcade = await embed(COLUMNS);
  let answer;
  await page.route("**/pkg/**", (route) => route.fulfill(answer));
  const askForDictionary = () => arcade.call("start", { game: "scramble", mode: "computer" });
  for (const status of [503, 429, 403]) {
    answer = { status, contentType: "text/html", body: "<h1>Sorry</h1>" };
    await expect(askForDictionary()).rejects.toThrow(`the server answered ${status}`);
    expect(await arcade.snapshot()).not.toBeNull();
  }
  answer = { status: 410 };
  await expect(askForDictionary()).rejects.toThrow("has been updated");
});

test("start() is rejected if the player gives up waiting for the dictionary", async ({ embed, page }) => {
  await page.route(WORD_LIST, () => {});
  const arcade = await embed(tag());
  await arcade.element.evaluate((element) => void element.start({ game: "scramble", mode: "computer" }).catch((error) => (window.refusal = error)));
  await arcade.press("Cancel");
  await expect.poll(() => page.evaluate(() => window.refusal instanceof Error)).toBe(true);
});
