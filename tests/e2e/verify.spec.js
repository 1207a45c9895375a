// verify.js, in Node and in a page.

import { expect, test } from "@playwright/test";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fixture } from "./support/entries.js";

const RESULTS = JSON.parse(readFileSync("tests/fixtures/recordings/expected.json", "ascii"));
const SPRINT = fixture("recordings/scramble-sprint");

test("in Node, it gives every pinned result", async () => {
  const { verify } = await import("../../dist/pkg/verify.js");
  for (const [name, result] of Object.entries(RESULTS)) expect(await verify(fixture(`recordings/${name}`)), name).toMatchObject(result);
  await expect(verify(SPRINT.slice(0, -1))).rejects.toThrow("cut short");
});

test("in Node, it refuses a sprint for as long as its dictionary is missing or wrong", async () => {
  const folder = test.info().outputPath("pkg");
  cpSync("dist/pkg", folder, { recursive: true });
  writeFileSync(`${folder}/package.json`, '{"type":"module"}');
  const { verify } = await import(pathToFileURL(`${folder}/verify.js`).href);
  rmSync(`${folder}/dictionary.txt`);
  await expect(verify(SPRINT)).rejects.toThrow(/Could not load .*dictionary\.txt/);
  writeFileSync(`${folder}/dictionary.txt`, "aah\naahed\n");
  await expect(verify(SPRINT)).rejects.toThrow("Sprint cannot use this dictionary.txt");
  cpSync("dist/pkg/dictionary.txt", `${folder}/dictionary.txt`);
  expect(await verify(SPRINT)).toMatchObject(RESULTS["scramble-sprint"]);
});

test("in a page, it gives every pinned result, and fetches the dictionary only for a sprint, once, and again after a failure", async ({ page }) => {
  let [requests, fault] = [0, undefined];
  await page.goto("games/columns.html");
  await page.route("**/dictionary.txt", (route) => (requests++, fault ? route.fulfill(fault) : route.fallback()));
  const verify = (text) => page.evaluate(async (text) => (await import("../pkg/verify.js")).verify(text), text);
  const { "scramble-sprint": sprint, ...others } = RESULTS;
  for (const [name, result] of Object.entries(others)) expect(await verify(fixture(`recordings/${name}`)), name).toMatchObject(result);
  expect(requests).toBe(0);
  for (const [answer, cause] of [
    [{ status: 404 }, "the server answered 404"],
    [{ contentType: "text/html", body: "<h1>Welcome</h1>" }, "the server sent a web page"],
    [{ body: readFileSync("dist/pkg/dictionary.txt").subarray(0, 9000) }, "cut short"],
  ]) {
    fault = answer;
    await expect(verify(SPRINT)).rejects.toThrow(new RegExp(`dictionary\\.txt: .*${cause}`));
  }
  [requests, fault] = [0, undefined];
  expect(await Promise.all([verify(SPRINT), verify(SPRINT)])).toMatchObject([sprint, sprint]);
  expect(requests).toBe(1);
});

test("in a page, a busy server is not taken for an update", async ({ page }) => {
  await page.goto("games/columns.html");
  await page.evaluate(async () => (window.verifier = await import("../pkg/verify.js")));
  await page.route("**/pkg/**", (route) => route.fulfill({ status: 503 }));
  await expect(page.evaluate((text) => window.verifier.verify(text), SPRINT)).rejects.toThrow("the server answered 503");
});
