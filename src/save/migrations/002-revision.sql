-- Ties the write-ahead log to its database file: the revision in the file alone is between base and current.
CREATE TABLE revision (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    -- Incremented by every transaction.
    current INTEGER NOT NULL CHECK (current BETWEEN 0 AND 9e18),
    -- The newest revision that is known to be synced in the database file.
    base INTEGER NOT NULL
) STRICT;

INSERT INTO revision SELECT 1, opener, 0 FROM game;
