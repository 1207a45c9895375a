// A shared host: Apache on loopback, and one customer's account, into which files are uploaded.

import { createHash } from "node:crypto";
import { chmodSync, chownSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "../../../scripts/lib/files.js";
import { ask, newKey } from "../../e2e/support/hall.js";
import { apache, start } from "../../e2e/support/real-servers.js";
import { PACKED } from "./program.js";
import { UNPRIVILEGED } from "./system.js";

/** The hall keeps its data in the topmost folder that its user owns, so an account is never made under a TMPDIR of theirs. */
function newFolder(name) {
  const folder = mkdtempSync(`/tmp/hall-${name}-`);
  chmodSync(folder, 0o755);
  return folder;
}

const withPrograms = (home, more) => (root, scratch, port) => {
  const usual = apache(root, scratch, port);
  const settings = `${usual.settings}
    ${["alias", "cgid", "userdir"].map((name) => `Include /etc/apache2/mods-available/${name}.load`).join("\n")}
    User #${UNPRIVILEGED.uid}
    Group #${UNPRIVILEGED.gid}
    ScriptSock "${scratch}/cgi"
    CustomLog "${scratch}/access.log" "%h %r %>s %{Referer}i"
    AddHandler cgi-script .cgi
    <Directory "${home}">
      Options +ExecCGI +FollowSymLinks
      AllowOverride All
    </Directory>
    ${more}`;
  return { ...usual, settings };
};

export class Account {
  home = newFolder("account");
  #scratch = newFolder("apache");
  #servers = [];

  constructor() {
    this.folder(".");
  }

  /** Makes a folder, as the customer, and gives its whole path. */
  folder(path) {
    const folder = join(this.home, path);
    if (!existsSync(dirname(folder))) this.folder(dirname(path));
    mkdirSync(folder, { recursive: true });
    chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
    return folder;
  }

  /** Gives the file's whole path. */
  upload(path, contents, mode = 0o644) {
    this.folder(dirname(path));
    const file = join(this.home, path);
    writeFileSync(file, contents, { mode });
    chownSync(file, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
    return file;
  }

  /** Serves one of its folders, or any other by its whole path, and gives the site's origin. `more` is for Apache's settings. */
  async serve(root, more = "") {
    const scratch = mkdtempSync(join(this.#scratch, "server-"));
    chmodSync(scratch, 0o755);
    const server = await start(withPrograms(this.home, more), root.startsWith("/") ? root : this.folder(root), scratch);
    this.#servers.push(server);
    await server.ready();
    return `http://127.0.0.1:${server.port}`;
  }

  /** Uploads the program into `folder`, which is served at `address`. */
  uploadHall(folder, address) {
    const uploaded = this.upload(join(folder, "hall.cgi"), readFileSync(PACKED), 0o755);
    const hall = {
      address: `${address}/hall.cgi/`,
      ownersKey: newKey(),
      ask: (path, sent, headers) => ask(hall.address, path, sent, headers),
      asOwner: (path, sent) => hall.ask(`v1/owner/${path}`, { key: hall.ownersKey, ...sent }),
      /** Uploads a file beside the program. */
      beside: (name, contents, mode) => this.upload(join(folder, name), contents, mode),
      ownersHash: () => createHash("sha256").update(Buffer.from(hall.ownersKey, "hex")).digest("hex"),
      claim: () => hall.beside("hall-owner.txt", hall.ownersHash()),
      /** Kills whichever processes are running this copy of the program. */
      kill() {
        for (const id of readdirSync("/proc").filter(Number)) {
          try {
            if (readlinkSync(`/proc/${id}/exe`) === uploaded) process.kill(Number(id), "SIGKILL");
          } catch {
            // It has ended, or is somebody else's.
          }
        }
      },
    };
    return hall;
  }

  /** The usual site, with the program in its cgi-bin. */
  async usualHall() {
    return this.uploadHall("public_html/cgi-bin", `${await this.serve("public_html")}/cgi-bin`);
  }

  /** Every file in it, by its path from the top. */
  files = () => filesIn(this.home);

  databases = () => this.files().filter((file) => file.endsWith("/hall.sqlite"));

  /** All that Apache has logged. */
  logs() {
    const logs = filesIn(this.#scratch).filter((file) => file.endsWith(".log"));
    return logs.map((file) => readFileSync(join(this.#scratch, file), "utf8")).join("");
  }

  async remove() {
    await Promise.all(this.#servers.map((server) => server.stop()));
    for (const folder of [this.home, this.#scratch]) rmSync(folder, { recursive: true, force: true });
  }
}

/** One that lasts as long as the test `t`. */
export function accountFor(t) {
  const account = new Account();
  t.after(() => account.remove());
  return account;
}
