// npm builds the package when it installs from git. That is slow, so it is a stage of its own.

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAllOfIt, install, PLAIN_PAGE, run, write } from "./support/package.js";
import { test } from "./support/site.js";

test("a git URL builds on install, and plays", async ({ page, host, folder }) => {
  test.setTimeout(900_000);
  // A repository of the working tree, so that changes not yet committed are tested too.
  const repository = join(folder, "repository");
  const files = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args) => run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "-m", "Test");

  await install(folder, `git+${pathToFileURL(repository)}`);
  write(folder, { "index.html": PLAIN_PAGE });
  await expectAllOfIt(page, (await host(folder)).url);
});
