// A PostgreSQL server of the tests' own, on loopback.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "../../e2e/support/ports.js";
import { eventually, UNPRIVILEGED } from "./system.js";

const DEBIANS = "/usr/lib/postgresql";

/** Debian keeps the server's programs off PATH. */
function program(name) {
  const versions = existsSync(DEBIANS) ? readdirSync(DEBIANS).sort((a, b) => b - a) : [];
  return versions.map((version) => join(DEBIANS, version, "bin", name)).find(existsSync) ?? name;
}

/** `stop` and `start` take it away and bring it back, and `remove` ends it for good. `settings` are like `fsync=off`. */
export async function startPostgres(...settings) {
  const folder = mkdtempSync(join(tmpdir(), "hall-postgres-"));
  chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const options = { ...UNPRIVILEGED, cwd: folder };
  const run = (name, ...flags) => promisify(execFile)(program(name), flags, options);
  await run("initdb", "-D", "data", "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
  const port = await freePort();
  // A server that is killed would leave the usual kind of shared memory behind.
  const own = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", "dynamic_shared_memory_type=mmap", "shared_buffers=16MB"];
  let server, ended;
  let databases = 0;

  const postgres = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async start() {
      const launch = () => {
        server = spawn(program("postgres"), ["-D", "data", ...[...own, ...settings].flatMap((it) => ["-c", it])], { ...options, stdio: "ignore" });
        ended = once(server, "exit");
      };
      launch();
      await eventually(() => {
        // It will not start until every process of one that was killed has gone.
        if (server.exitCode !== null) launch();
        return run("pg_isready", "-d", postgres.url);
      });
    },
    async stop() {
      server.kill("SIGINT");
      await ended;
    },
    /** As a power cut would, but for what the system has yet to write. */
    async kill() {
      server.kill("SIGSTOP");
      const children = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8").match(/\d+/g) ?? [];
      for (const child of children) process.kill(Number(child), "SIGKILL");
      server.kill("SIGKILL");
      await ended;
    },
    async remove() {
      await postgres.stop();
      rmSync(folder, { recursive: true, force: true });
    },
    /** Gives the address of a new, empty database. */
    async newDatabase() {
      const name = `hall${++databases}`;
      await run("psql", "-X", "-c", `CREATE DATABASE ${name}`, postgres.url);
      return postgres.url.replace(/\w+$/, name);
    },
    /** The command that runs SQL from its standard input. */
    shell: (url) => [program("psql"), "-XAtq", url],
  };
  await postgres.start();
  return postgres;
}
