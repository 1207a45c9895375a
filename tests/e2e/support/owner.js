// A real hall for each test, and its owner's part of club.html.

import { expect } from "@playwright/test";
import { Club } from "./club.js";
import { fixture } from "./entries.js";
import { hallFixture, newKey } from "./hall.js";
import { test as base } from "./site.js";

export const test = base.extend({ hall: hallFixture });

/** Sends a pinned recording as a new player. Any number may send one whose seed does not matter, or one in a round. */
export async function sendAs(hall, name, recording, more) {
  const { status, body } = await hall.ask("v1/scores", { key: newKey(), name, recording: fixture(`recordings/${recording}`), ...more });
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

/** The names in one of the hall's tables, as anyone would be given them. */
export const namesIn = async (hall, query) => (await hall.ask(`v1/scores?${query}`)).body.rows.map(({ name }) => name);

export class Owner extends Club {
  async signIn(hall, key = hall.ownersKey) {
    await this.page.goto(`${hall.address}club.html#owner`);
    await this.page.getByLabel("Your key", { exact: true }).and(this.page.locator("input")).fill(key);
    await this.press("Sign in");
  }

  openTab(name) {
    return this.page.getByRole("navigation", { name: "Club corner" }).getByRole("link", { name }).click();
  }

  /** Presses a button, and waits for the one that undoes it. */
  async act(name, undoing) {
    await this.press(name);
    await expect(this.page.getByRole("button", { name: undoing, exact: true })).toBeFocused();
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return file.path();
  }
}
