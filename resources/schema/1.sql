-- Times are milliseconds since 1970, in UTC.
CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    saved_at INTEGER NOT NULL,
    headline TEXT NOT NULL,
    body TEXT NOT NULL,
    details TEXT NOT NULL -- JSON: layout, links, the first text, dismissed findings, other headlines.
) STRICT;
