// Runs a command with HALL_TEST_POSTGRES naming a server that lasts as long as it does.

import { spawnSync } from "node:child_process";
import { startPostgres } from "./postgres.js";

// Ctrl+C reaches the command and the server too, and this must outlive them to tidy up.
process.on("SIGINT", () => {});

// Nothing here outlives the server, so it need not wait for the disk.
const postgres = await startPostgres("fsync=off", "max_connections=300");
const [command, ...words] = process.argv.slice(2);
const { status, error } = spawnSync(command, words, { stdio: "inherit", env: { ...process.env, HALL_TEST_POSTGRES: postgres.url } });
await postgres.remove();
if (error) throw error;
process.exitCode = status ?? 1;
