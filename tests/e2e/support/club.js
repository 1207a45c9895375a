// club.html, as its organiser uses it.

import { expect } from "@playwright/test";
import { readFile } from "node:fs/promises";

export class Club {
  constructor(page) {
    this.page = page;
    this.news = page.locator("#news");
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Opens the page at a round that was made elsewhere. */
  async adopt(round, site = "") {
    await this.page.goto(`${site}club.html`);
    await this.page.getByText("Made a contest in another browser?").click();
    await this.page.getByLabel("Its link").fill(`Come and play: [url=https://example.org/embed.html#round=${round}]here[/url]`);
    await this.press("Open that contest");
    await expect(this.page.getByText("No entries yet.")).toBeVisible();
  }

  async paste(thread) {
    await this.page.getByLabel("The thread").fill(thread);
    await this.press("Check the entries");
    await expect(this.page.getByLabel("The thread")).toHaveValue("");
    await expect(this.page.locator("#results")).not.toHaveAttribute("aria-busy");
  }

  /** The text of the first three cells of each row. */
  rows(name = "Standings") {
    const rows = this.page.getByRole("table", { name }).locator("tbody tr");
    return rows.evaluateAll((rows) => rows.map(({ cells }) => [...cells].slice(0, 3).map((cell) => (cell.querySelector("bdi") ?? cell).textContent)));
  }

  async post(label, form) {
    await this.page.getByRole("group", { name: label }).getByLabel(form).check();
    const field = this.page.getByRole("textbox", { name: label });
    await field.focus();
    return field.inputValue();
  }

  async savedTable(form) {
    await this.post("The table to post", form);
    const save = this.page.locator("#table-post").getByRole("button", { name: "Save as a file" });
    const [file] = await Promise.all([this.page.waitForEvent("download"), save.click()]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }
}
