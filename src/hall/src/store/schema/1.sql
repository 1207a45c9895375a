-- Both engines run this as it stands. No column is null: an empty text or a 0 stands for nothing.

-- One row.
CREATE TABLE hall (
  version BIGINT NOT NULL DEFAULT 0,
  secret TEXT NOT NULL DEFAULT '',
  -- The hash of the owner's key.
  owner TEXT NOT NULL DEFAULT '',
  -- Where members play.
  page TEXT NOT NULL DEFAULT '',
  hold_names BIGINT NOT NULL DEFAULT 0,
  -- The room that is taken.
  score_bytes BIGINT NOT NULL DEFAULT 0,
  link_bytes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO hall (version) VALUES (1);

-- One for each key. None is ever removed, so that its number is never another's.
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  key_hash TEXT NOT NULL UNIQUE,
  -- Their own name, one that waits for approval, and the owner's name for them.
  sent TEXT NOT NULL,
  waiting TEXT NOT NULL,
  renamed TEXT NOT NULL,
  -- The player as whom they are shown, which is themselves until the owner merges them.
  person BIGINT NOT NULL,
  banned BIGINT NOT NULL,
  -- What tables show, and what all its spellings have in common. Empty if they are not shown.
  name TEXT NOT NULL,
  identity TEXT NOT NULL
);
CREATE INDEX players_of_person ON players (person);
CREATE INDEX players_of_identity ON players (identity);
CREATE INDEX players_waiting ON players (id) WHERE waiting <> '';

CREATE TABLE scores (
  -- In order of arrival.
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  player BIGINT NOT NULL,
  -- A table's id for free play, which alone has a month; or day:DATE, or round:ID.
  board TEXT NOT NULL,
  month TEXT NOT NULL,
  sort_key TEXT NOT NULL,
  score BIGINT NOT NULL,
  time_ms BIGINT NOT NULL,
  -- A hash of its untimed moves, where others have the same game.
  moves TEXT NOT NULL,
  -- too-fast, or the id of an earlier score with the same moves.
  note TEXT NOT NULL,
  seen BIGINT NOT NULL,
  hidden BIGINT NOT NULL,
  -- Whether it took a first place of all time.
  record BIGINT NOT NULL
);
CREATE INDEX scores_of_player ON scores (player, board);
CREATE INDEX scores_of_moves ON scores (moves) WHERE moves <> '';
CREATE INDEX scores_noted ON scores (serial) WHERE note <> '' AND seen = 0;
CREATE INDEX scores_hidden ON scores (serial) WHERE hidden = 1;
CREATE INDEX scores_records ON scores (serial) WHERE record = 1;

CREATE TABLE replays (serial INTEGER PRIMARY KEY, recording TEXT NOT NULL);

-- Who first sent free play on a seed. A claim is a hash of the seed and the key, so it outlives a
-- player's deletion without saying whose it was.
CREATE TABLE seeds (
  game TEXT NOT NULL,
  seed BIGINT NOT NULL,
  claim TEXT NOT NULL,
  PRIMARY KEY (game, seed)
);

CREATE TABLE rounds (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  sealed TEXT NOT NULL,
  game TEXT NOT NULL,
  seed BIGINT NOT NULL,
  season TEXT NOT NULL,
  closed BIGINT NOT NULL
);
CREATE INDEX rounds_of_seed ON rounds (game, seed);

CREATE TABLE links (id TEXT PRIMARY KEY, sealed TEXT NOT NULL);

-- Each person's row on each board. It and the next follow from those above, and are not exported.
CREATE TABLE bests (
  person BIGINT NOT NULL,
  board TEXT NOT NULL,
  sort_key TEXT NOT NULL,
  serial BIGINT NOT NULL,
  PRIMARY KEY (person, board)
);
CREATE INDEX bests_in_order ON bests (board, sort_key, serial);

-- How many rows a board has in each band of ranks, so that finding a place need not count them all.
CREATE TABLE bands (
  board TEXT NOT NULL,
  band TEXT NOT NULL,
  people BIGINT NOT NULL,
  PRIMARY KEY (board, band)
);

-- This minute's counts, under CGI.
CREATE TABLE limits (slot INTEGER PRIMARY KEY, minute BIGINT NOT NULL, spent BIGINT NOT NULL);

-- Scores, with whose they are and whether the public may see them.
CREATE VIEW score_rows AS
SELECT
  scores.*,
  own.person,
  shown.name,
  CASE WHEN scores.hidden = 0 AND own.banned = 0 AND shown.name <> '' THEN 1 ELSE 0 END AS listed,
  COALESCE((
    SELECT shown.id FROM players twin
    WHERE twin.identity = shown.identity AND shown.identity <> '' AND twin.id <> shown.id LIMIT 1
  ), 0) AS mark,
  (SELECT COUNT(*) FROM replays WHERE replays.serial = scores.serial) AS has_replay
FROM scores
JOIN players own ON own.id = scores.player
JOIN players shown ON shown.id = own.person;
