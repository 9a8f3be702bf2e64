PRAGMA application_id = 1769172858; -- "isoz"

CREATE TABLE game (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    -- Raised by each opening. Only the latest opener may write.
    opener INTEGER NOT NULL,
    -- Of the checkpoint's tables. A migration sets it to NULL, and the next checkpoint sets it again.
    digest INTEGER
) STRICT;

-- The rules in force since the checkpoint, which the journal is replayed under.
CREATE TABLE rules (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    text TEXT NOT NULL
) STRICT;

CREATE TABLE world (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    state BLOB NOT NULL
) STRICT;

CREATE TABLE profiles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    sleeps_at INTEGER NOT NULL,
    account BLOB NOT NULL,
    grounds BLOB NOT NULL
) STRICT;

-- In parts, since SQLite holds two copies of a value while it writes it.
CREATE TABLE crowds (
    profile INTEGER NOT NULL,
    part INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (profile, part)
) STRICT;

-- Each store's latest word on each purchase.
CREATE TABLE entitlements (
    store TEXT NOT NULL,
    id TEXT NOT NULL,
    state TEXT NOT NULL,
    stated_at INTEGER NOT NULL,
    good_through INTEGER NOT NULL CHECK (good_through BETWEEN 0 AND 9e12),
    unlisted INTEGER NOT NULL,
    PRIMARY KEY (store, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE membership (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    state BLOB NOT NULL
) STRICT;

-- A book is one ledger, such as 'zoo 1' or 'wallet 1'.
CREATE TABLE balances (
    book TEXT NOT NULL,
    account TEXT NOT NULL,
    coins INTEGER NOT NULL,
    PRIMARY KEY (book, account)
) STRICT, WITHOUT ROWID;

CREATE TABLE entries (
    book TEXT NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    routine INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    count INTEGER NOT NULL,
    subject TEXT NOT NULL,
    PRIMARY KEY (book, number)
) STRICT, WITHOUT ROWID;

-- What is in no entry: the old ones summed, and the routine movements of the day so far.
CREATE TABLE totals (
    book TEXT NOT NULL,
    kind TEXT NOT NULL,
    rolled_up INTEGER NOT NULL,
    open_amount INTEGER NOT NULL,
    open_count INTEGER NOT NULL,
    PRIMARY KEY (book, kind)
) STRICT, WITHOUT ROWID;

-- The open tournament, and the last ones to end. The pool and the house are in the book 'tournaments'.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    stage TEXT NOT NULL,
    mode TEXT NOT NULL,
    challenge TEXT NOT NULL,
    seed INTEGER NOT NULL,
    fee INTEGER NOT NULL,
    host INTEGER NOT NULL,
    -- YYYYMMDD, for a daily challenge.
    daily INTEGER,
    last_entrant INTEGER NOT NULL,
    ended_at INTEGER
) STRICT;

-- A person has a profile, a bot has a strength, and the run in a challenge code has neither.
CREATE TABLE entrants (
    tournament INTEGER NOT NULL,
    id INTEGER NOT NULL,
    profile INTEGER,
    strength TEXT,
    name TEXT NOT NULL,
    team TEXT,
    stage TEXT NOT NULL,
    run BLOB NOT NULL,
    award BLOB NOT NULL,
    PRIMARY KEY (tournament, id)
) STRICT;

-- The turn under way, if any. Its arena is played again from the moves.
CREATE TABLE turn (
    entrant INTEGER PRIMARY KEY,
    began_at INTEGER NOT NULL,
    clock_breaks INTEGER NOT NULL,
    moves BLOB NOT NULL
) STRICT;

-- Clock readings and commands since the checkpoint.
CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    mark BLOB NOT NULL,
    digest INTEGER NOT NULL
) STRICT;
