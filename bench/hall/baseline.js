// What a site owner would write in place of the hall: Node, verify.js and SQLite.
// It finds no place and no rival, so it has less to do. With `unchecked` it believes what it is sent.

import Database from "better-sqlite3";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { verify } from "../../pkg/verify.js";

const [file, stored, unchecked] = process.argv.slice(2);
const database = new Database(file);
database.exec(`
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE IF NOT EXISTS scores (id INTEGER PRIMARY KEY, key TEXT, name TEXT, board TEXT, score INTEGER, recording TEXT);
  CREATE INDEX IF NOT EXISTS in_order ON scores (board, score);
  WITH RECURSIVE numbers(n) AS (SELECT COALESCE(MAX(id), 0) + 1 FROM scores UNION ALL SELECT n + 1 FROM numbers WHERE n < ${Number(stored)})
  INSERT INTO scores SELECT n, hex(randomblob(16)), 'Player', 'columns/arcade', abs(random()) % 100000, '' FROM numbers WHERE n <= ${Number(stored)};
`);
const insert = database.prepare("INSERT INTO scores (key, name, board, score, recording) VALUES (?, ?, ?, ?, ?)");

const server = createServer(async (request, response) => {
  const { key, name, recording } = await json(request);
  const result = unchecked ? { table: "columns/arcade", score: recording.length, completed: true, refereed: true } : await verify(recording);
  if (!result.completed || !result.refereed) return response.writeHead(422).end("{}");
  response.end(JSON.stringify({ id: insert.run(key, name, result.table, result.score, recording).lastInsertRowid }));
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
