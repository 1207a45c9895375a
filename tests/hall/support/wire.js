// Requests written byte by byte, for what `fetch` will not send.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";

/**
 * Opens a connection and writes `text`. `status` is that of the answer, or 0 if it is closed with none.
 * `from` is another of loopback's addresses.
 */
export async function begin(address, text, from) {
  const socket = connect({ port: Number(new URL(address).port), host: "127.0.0.1", localAddress: from });
  const status = new Promise((resolve) => {
    socket.once("data", (bytes) => resolve(Number(bytes.toString("latin1").split(" ")[1])));
    socket.on("error", () => {}).on("close", () => resolve(0));
  });
  await once(socket, "connect");
  socket.write(text);
  return { socket, status };
}

/** A request's head. The path is sent just as it is. */
export function head(method, address, path, headers = {}) {
  const lines = Object.entries({ host: "localhost", ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${new URL(address).pathname}${path} HTTP/1.1\r\n${lines.join("")}\r\n`;
}

export const chunk = (text) => `${Buffer.byteLength(text).toString(16)}\r\n${text}\r\n`;

/** Sends a whole request, and gives the answer's status. */
export async function statusOf(address, text, from) {
  const { socket, status } = await begin(address, text, from);
  return status.finally(() => socket.destroy());
}

/** No address on these sites gives any of the account's files but `published` ones, however it climbs. */
export async function assertOutOfReach(account, addresses, published = /(^|\/)(public_html\/|index\.html$)/) {
  const secret = account.files().filter((file) => !published.test(file));
  assert.ok(secret.some((file) => file.endsWith("/hall.sqlite")));
  const endings = secret.flatMap((file) => file.split("/").map((_, index, parts) => parts.slice(index).join("/")));
  const climbs = ["../", "%2e%2e/", "..%2f"].flatMap((step) => [1, 2, 3].map((times) => step.repeat(times)));
  const paths = [...new Set(endings)].flatMap((ending) => ["", ...climbs].map((climb) => climb + encodeURI(ending)));
  for (const address of addresses) {
    for (const path of [...paths, ...secret.map((file) => encodeURI(`${account.home}/${file}`))]) {
      assert.ok([400, 403, 404].includes(await statusOf(address, head("GET", address, path))), `${address} gave ${path}`);
    }
  }
}
