// Firefox has its own way to keep letters from Vimium.

import { expect as baseExpect } from "@playwright/test";
import { test } from "node:test";
import { serve } from "../e2e/support/server.js";
import { takeKeys } from "../e2e/support/vimium.js";
import { launchFirefox } from "./firefox.js";

const expect = baseExpect.configure({ timeout: 30_000 });

test("under Vimium X moves the bat, the picture is no field, and Tab leaves it", async (t) => {
  const [server, firefox] = [await serve("dist"), await launchFirefox(t)];
  t.after(() => server.close());
  const focused = () => firefox.evaluate(() => ((it) => [it.role ?? it.localName, it.isContentEditable])(document.activeElement.shadowRoot.activeElement));
  const bat = async () => (await firefox.call("snapshot")).detail.bat;
  await firefox.goto(`${server.url}embed.html#game=batball`);
  await firefox.evaluate(takeKeys);
  await expect.poll(() => firefox.call("snapshot")).toMatchObject({ phase: "title" });
  await firefox.call("start");

  const before = await bat();
  await firefox.key("keyDown", "x");
  await expect.poll(bat).toBeGreaterThan(before);
  expect(await focused()).toEqual(["application", false]);
  await firefox.key("keyDown", "Tab");
  expect(await focused()).toEqual(["button", false]);
});
