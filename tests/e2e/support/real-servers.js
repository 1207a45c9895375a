// nginx and Apache on loopback, with Debian's own settings for types and compression, behind a meter.

import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { freePort, listening } from "./ports.js";

/** `compression` is nginx's directives for it. By default, they are Debian's. */
export const nginx = (compression) => (root, scratch, port) => {
  const debian = (pattern) => readFileSync("/etc/nginx/nginx.conf", "utf8").split("\n").filter((line) => pattern.test(line.trim())).join("\n");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path "${scratch}";`);
  const settings = `daemon off;
    pid "${scratch}/nginx.pid";
    events {}
    http {
      ${debian(/^(include .*mime\.types|default_type)/)}
      ${compression ?? debian(/^gzip/)}
      ${temporary.join("\n")}
      access_log off;
      server { listen 127.0.0.1:${port}; root "${root}"; }
    }`;
  return { program: "/usr/sbin/nginx", flags: ["-e", "stderr", "-c"], settings };
};

export const apache = (root, scratch, port) => {
  const modules = ["mpm_event", "authz_core", "dir", "mime", "negotiation", "filter", "deflate"];
  const settings = `${modules.map((name) => `IncludeOptional /etc/apache2/mods-available/${name}.load*`).join("\n")}
    ${modules.map((name) => `IncludeOptional /etc/apache2/mods-available/${name}.conf*`).join("\n")}
    ServerName localhost
    Listen 127.0.0.1:${port}
    DocumentRoot "${root}"
    DefaultRuntimeDir "${scratch}"
    PidFile "${scratch}/apache.pid"
    ErrorLog "${scratch}/apache.log"
    User www-data
    Group www-data`;
  return { program: "/usr/sbin/apache2", flags: ["-D", "FOREGROUND", "-f"], settings };
};

/** Serves `root`. `sent` counts every byte that the server sends, headers and a service worker's downloads included. */
export async function start(kind, root, scratch) {
  const port = await freePort();
  const { program, flags, settings } = kind(root, scratch, port);
  writeFileSync(join(scratch, "server.conf"), settings);
  // As it stops, Apache signals its whole process group, so it gets one of its own.
  const server = spawn(program, [...flags, join(scratch, "server.conf")], { stdio: "inherit", detached: true });
  const ended = once(server, "exit");

  // Left to gather small writes, it would hold each answer back for 40 ms.
  const meter = createServer({ noDelay: true }, (browser) => {
    const upstream = connect({ port, host: "127.0.0.1", noDelay: true }).on("data", ({ length }) => (host.sent += length));
    for (const [from, to] of [[browser, upstream], [upstream, browser]]) from.on("error", () => to.destroy()).pipe(to);
  });
  const host = {
    port: await listening(meter),
    sent: 0,
    ready: () => expect(() => fetch(`http://127.0.0.1:${port}/`, { method: "HEAD" })).toPass({ timeout: 15_000 }),
    async stop() {
      meter.close();
      server.kill();
      await ended;
    },
  };
  return host;
}
