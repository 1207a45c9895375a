// Where the data goes under CGI, on hosts of each kind.

import assert from "node:assert/strict";
import { chmodSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, test } from "node:test";
import { accountFor } from "./support/hosting.js";
import { scratch } from "./support/program.js";
import { assertComeBackLater, listedIds, newScore, send, taken } from "./support/scores.js";
import { IS_ROOT } from "./support/system.js";
import { assertOutOfReach } from "./support/wire.js";

async function assertKeptIn(account, hall, folder) {
  await taken(hall);
  assert.deepEqual(account.databases(), [`${folder}/hall.sqlite`]);
  assert.equal(statSync(join(account.home, account.databases()[0])).mode & 0o077, 0);
}

async function assertStoresNothing(account, hall, cause) {
  const before = account.files();
  const page = await hall.ask("");
  assert.equal(page.status, 503);
  assert.match(page.body, cause);
  assertComeBackLater(await send(hall, newScore()), "not-set-up");
  assert.deepEqual(account.files(), before);
  return page.body;
}

describe("the data is kept", { concurrency: 2 }, () => {
  test("at the top of the account, apart for each of its sites", async (t) => {
    const account = accountFor(t);
    const [one, other] = [await account.usualHall(), account.uploadHall("club.example", await account.serve("club.example"))];
    await assertKeptIn(account, one, "type-in-arcade-hall/public_html+cgi-bin");
    const id = await taken(other);
    assert.deepEqual(await listedIds(other), [id]);
    assert.ok(!(await listedIds(one)).includes(id));
  });

  test("outside both, when one site lies inside another's document root", async (t) => {
    const account = accountFor(t);
    const [outer, inner] = [await account.serve("www"), await account.serve("www/club")];
    await assertKeptIn(account, account.uploadHall("www/club", inner), "type-in-arcade-hall/www+club");
    await assertOutOfReach(account, [outer, inner], /^www\//);
  });

  test("at the top of the account, for a site at ~user", async (t) => {
    const account = accountFor(t);
    const origin = await account.serve(scratch(t), `UserDir "${dirname(account.home)}/*/public_html"`);
    const site = `${origin}/~${basename(account.home)}`;
    await assertKeptIn(account, account.uploadHall("public_html", site), "type-in-arcade-hall/public_html");
  });

  test("at the top of the account, when cgi-bin is beside the site", async (t) => {
    const account = accountFor(t);
    const origin = await account.serve("htdocs", `ScriptAlias /cgi-bin/ "${account.folder("cgi-bin")}/"`);
    await assertKeptIn(account, account.uploadHall("cgi-bin", `${origin}/cgi-bin`), "type-in-arcade-hall/cgi-bin");
  });

  test("out of reach, when another site that gives no sign of itself serves the whole account", async (t) => {
    const account = accountFor(t);
    const [outer, inner] = [await account.serve("."), await account.serve("club")];
    await taken(account.uploadHall("club", inner));
    await assertOutOfReach(account, [outer], /^club\//);
  });

  test("nowhere, when the whole account is the site", async (t) => {
    const account = accountFor(t);
    const hall = account.uploadHall("cgi-bin", `${await account.serve(".")}/cgi-bin`);
    await assertStoresNothing(account, hall, /part of this site.*Make a folder.*hall-settings\.txt/s);
  });

  test("nowhere, when the top of the account is another site", async (t) => {
    const account = accountFor(t);
    account.upload("index.php", "");
    await assertStoresNothing(account, account.uploadHall("club", await account.serve("club")), /index\.php/);
  });

  test("nowhere until the page's advice is taken, when programs do not run as the customer", { skip: !IS_ROOT && "Only root can be two users." }, async (t) => {
    const account = accountFor(t);
    const origin = await account.serve("public_html", "User www-data\nGroup www-data");
    const hall = account.uploadHall("public_html/cgi-bin", `${origin}/cgi-bin`);
    const page = await assertStoresNothing(account, hall, /no folder of its own/);
    hall.beside("hall-settings.txt", page.match(/<pre>(.*)<\/pre>/)[1]);
    const folder = account.folder("hall-data");
    await assertStoresNothing(account, hall, /cannot write in/);
    chmodSync(folder, 0o777);
    await assertKeptIn(account, hall, "hall-data");
  });

  test("where hall-settings.txt says, however that was saved", async (t) => {
    const account = accountFor(t);
    const hall = await account.usualHall();
    const folder = account.folder("Zoë's scores");
    const notepad = `\ufeff# My hall\r\n\r\nData = "${folder}" \r\nroom = 50\r\n`;
    for (const text of [`data=${folder}`, "data = ../../Zoë's scores/\n", notepad, Buffer.from(notepad, "utf16le"), Buffer.from(notepad, "utf16le").swap16()]) {
      hall.beside("hall-settings.txt", text);
      await assertKeptIn(account, hall, "Zoë's scores");
    }
    hall.beside("hall-owner.txt", Buffer.from(`\ufeff${hall.ownersHash().toUpperCase()}\r\n`, "utf16le"));
    const { body } = await hall.asOwner("overview");
    assert.equal(body.folder, folder);
    assert.ok(body.room <= 50_000_000);
  });

  test("nowhere, when hall-settings.txt names a folder that is served or missing, or cannot be read", async (t) => {
    const account = accountFor(t);
    const hall = account.uploadHall("www/cgi-bin", `${await account.serve("www")}/cgi-bin`);
    account.upload("other.example/index.html", "");
    symlinkSync(account.folder("www/scores"), join(account.home, "link"));
    for (const [line, cause] of [
      ["data = .", /part of this site/],
      ["data = ../scores", /part of this site/],
      ["data = ../../link", /part of this site/],
      [`data = ${account.folder("public_html/scores")}`, /in public_html/],
      [`data = ${account.folder("other.example/scores")}`, /index\.html/],
      ["data = ../../nowhere", /is not there/],
      ["\nfolder = ../..", /Line 2 of hall-settings\.txt/],
      ["", /hall-settings\.txt is empty/],
      ["room = plenty", /Line 1 of hall-settings\.txt/],
    ]) {
      hall.beside("hall-settings.txt", line);
      await assertStoresNothing(account, hall, cause);
    }
  });
});
