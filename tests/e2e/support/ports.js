// Ports on loopback that nothing else is using.

import { once } from "node:events";
import { createServer } from "node:net";

/** Starts a server on any free port, and gives that. */
export async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** One for another program to listen on. */
export async function freePort() {
  const server = createServer();
  const port = await listening(server);
  await once(server.close(), "close");
  return port;
}
