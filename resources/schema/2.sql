CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- What an import adds carries its key, so that it can be undone.
CREATE TABLE imports (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    source TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    outcome TEXT -- NULL while it runs, and if it was killed.
) STRICT;

CREATE TABLE feeds (
    url TEXT PRIMARY KEY,
    minutes INTEGER NOT NULL,
    fetches_pages INTEGER NOT NULL,
    checked_at INTEGER NOT NULL DEFAULT 0,
    outcome TEXT NOT NULL DEFAULT ''
) STRICT;

-- Articles

-- A text never changes: an edited article gets another. Scores and ratings are of a text.
CREATE TABLE texts (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    article INTEGER NOT NULL,
    is_teaser INTEGER NOT NULL,
    title TEXT NOT NULL,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX texts_by_article ON texts (article);

-- Filled up to the text that the setting "searchable_until" names.
CREATE VIRTUAL TABLE search USING fts5(
    title, body, content = texts, content_rowid = key, columnsize = 0,
    tokenize = 'porter unicode61 remove_diacritics 2'
);

-- The latest version of each. It has no body, so that all of them can be read at once.
CREATE TABLE articles (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    has_own_id INTEGER NOT NULL,
    is_reviewed INTEGER NOT NULL DEFAULT 0,
    import INTEGER,
    row_digest INTEGER NOT NULL, -- Of the row that was imported.
    text INTEGER NOT NULL,
    text_digest INTEGER NOT NULL,
    title TEXT NOT NULL,
    words INTEGER NOT NULL,
    is_teaser INTEGER NOT NULL,
    section TEXT NOT NULL,
    author TEXT NOT NULL,
    published INTEGER,
    site TEXT NOT NULL, -- This and the page are the cleaned URL.
    page TEXT NOT NULL,
    url TEXT NOT NULL
) STRICT;
CREATE INDEX articles_by_page ON articles (page) WHERE page <> '';
CREATE INDEX articles_by_digest ON articles (text_digest);

CREATE TABLE earlier_versions (
    key INTEGER PRIMARY KEY,
    article INTEGER NOT NULL REFERENCES articles ON DELETE CASCADE,
    import INTEGER,
    row_digest INTEGER NOT NULL,
    text INTEGER NOT NULL,
    text_digest INTEGER NOT NULL,
    title TEXT NOT NULL,
    words INTEGER NOT NULL,
    is_teaser INTEGER NOT NULL,
    section TEXT NOT NULL,
    author TEXT NOT NULL,
    published INTEGER,
    site TEXT NOT NULL,
    page TEXT NOT NULL,
    url TEXT NOT NULL
) STRICT;
CREATE INDEX earlier_versions_by_article ON earlier_versions (article);

-- Rows that an article's latest version no longer shows it has had. Importing one again changes nothing.
CREATE TABLE known_rows (
    digest INTEGER PRIMARY KEY,
    import INTEGER, -- Of the version that it gave or agreed with.
    text INTEGER NOT NULL
) STRICT;

-- Models and what they make. The setting "model.KIND" names the active one.

CREATE TABLE models (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    made_at INTEGER NOT NULL,
    description TEXT NOT NULL,
    report TEXT NOT NULL, -- JSON.
    file BLOB, -- NULL for a model that lies outside the library, as the shipped one does.
    UNIQUE (kind, fingerprint)
) STRICT;

CREATE TABLE scores (
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    model INTEGER NOT NULL REFERENCES models,
    standing BLOB NOT NULL, -- 32-bit floats: see core/library/standing.h.
    PRIMARY KEY (text, model)
) STRICT, WITHOUT ROWID;

CREATE TABLE assessments (
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    model INTEGER NOT NULL REFERENCES models,
    json BLOB NOT NULL, -- Compressed by qCompress.
    PRIMARY KEY (text, model)
) STRICT;

CREATE TABLE dwell_estimates (
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    model INTEGER NOT NULL REFERENCES models,
    q REAL, -- NULL for a text that cannot be scored.
    shares BLOB NOT NULL, -- 13 doubles.
    PRIMARY KEY (text, model)
) STRICT, WITHOUT ROWID;

-- A cache of what the encoder made of each text, so that training need not run it again.
CREATE TABLE summaries (
    text INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
    representation INTEGER NOT NULL,
    summary BLOB NOT NULL
) STRICT;

-- Ratings. Marks are a character for each measure: 1 to 5, "-" for "cannot judge" and "." for none yet.

-- Every submission is kept, and a rater's latest one counts.
CREATE TABLE ratings (
    digest INTEGER PRIMARY KEY, -- The same in every library, which is what lets files merge.
    import INTEGER,
    article INTEGER NOT NULL REFERENCES articles,
    text INTEGER NOT NULL REFERENCES texts,
    rater TEXT NOT NULL,
    rated_at INTEGER NOT NULL,
    marks TEXT NOT NULL,
    skip_reason TEXT NOT NULL,
    notes TEXT NOT NULL -- JSON.
) STRICT;
CREATE INDEX ratings_by_article ON ratings (article, rater, rated_at);
CREATE INDEX ratings_by_text ON ratings (text);

CREATE VIEW latest_ratings AS
SELECT * FROM ratings AS rating WHERE NOT EXISTS (
    SELECT 1 FROM ratings AS later WHERE later.article = rating.article AND later.rater = rating.rater
        AND (later.rated_at, later.digest) > (rating.rated_at, rating.digest));

CREATE TABLE unfinished_ratings (
    text INTEGER NOT NULL REFERENCES texts,
    rater TEXT NOT NULL,
    marks TEXT NOT NULL,
    notes TEXT NOT NULL,
    PRIMARY KEY (text, rater)
) STRICT;

CREATE TABLE assignments (
    key INTEGER PRIMARY KEY,
    import INTEGER,
    text INTEGER NOT NULL REFERENCES texts,
    rater TEXT NOT NULL,
    UNIQUE (text, rater)
) STRICT;

CREATE VIEW open_assignments AS
SELECT assignments.key, text, article, rater FROM assignments JOIN texts ON texts.key = text
WHERE NOT EXISTS (SELECT 1 FROM ratings WHERE article = texts.article AND rater = assignments.rater);

-- What was chosen in the Library, for whoever rates at this desk.
CREATE TABLE chosen_texts (
    key INTEGER PRIMARY KEY,
    text INTEGER NOT NULL UNIQUE REFERENCES texts ON DELETE CASCADE
) STRICT;

-- Apart from the ratings, so that it can never be counted among them.
CREATE TABLE practice (
    rater TEXT NOT NULL,
    position INTEGER NOT NULL,
    marks TEXT NOT NULL,
    is_done INTEGER NOT NULL,
    PRIMARY KEY (rater, position)
) STRICT;

-- A cache of the mean width of each assessment's ranges.
CREATE TABLE doubts (
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    model INTEGER NOT NULL,
    width REAL NOT NULL,
    PRIMARY KEY (text, model)
) STRICT, WITHOUT ROWID;

CREATE TABLE excluded_raters (name TEXT PRIMARY KEY) STRICT;

CREATE TABLE adjudications (
    text INTEGER NOT NULL REFERENCES texts,
    measure TEXT NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (text, measure)
) STRICT;

-- Dwell

-- What one import says of one article.
CREATE TABLE dwell (
    import INTEGER NOT NULL,
    article INTEGER NOT NULL REFERENCES articles,
    measure TEXT NOT NULL, -- Empty if the file named none.
    starts_at INTEGER,
    ends_at INTEGER,
    visits REAL NOT NULL,
    seconds REAL, -- In all.
    log_seconds REAL, -- The sum of log2(1 + seconds), where single visits are known.
    bins BLOB, -- 13 counts, as doubles.
    stamps BLOB, -- 32 bits for each visit that can be told apart: a salted hash, and the bin in the lowest four.
    opening BLOB -- Otherwise the first few times, as floats.
) STRICT;
CREATE INDEX dwell_by_article ON dwell (article);
CREATE INDEX dwell_by_measure ON dwell (measure);

-- Pairs of imports that cover some of the same visits, though no dates show it. The earlier is first.
CREATE TABLE dwell_overlaps (
    import INTEGER NOT NULL,
    other INTEGER NOT NULL,
    PRIMARY KEY (import, other)
) STRICT;

-- The rows of "dwell" in the measure that the setting "dwell_measure" names, summed without overlap.
CREATE TABLE observed (
    article INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE,
    visits REAL NOT NULL,
    q REAL NOT NULL,
    margin REAL, -- Half of a 95% interval.
    mean_seconds REAL,
    mean_log REAL,
    bins BLOB
) STRICT;

-- Click logs. Lists of articles are their keys, as 32-bit integers.

CREATE TABLE impressions (
    key INTEGER PRIMARY KEY,
    import INTEGER NOT NULL,
    digest INTEGER NOT NULL UNIQUE,
    reader INTEGER NOT NULL, -- A salted hash.
    shown_at INTEGER NOT NULL,
    history BLOB NOT NULL,
    history_seconds BLOB NOT NULL, -- A 32-bit float for each, or nothing.
    shown BLOB NOT NULL,
    clicked BLOB NOT NULL,
    seconds BLOB NOT NULL -- A 32-bit float for each click, or NaN.
) STRICT;
CREATE INDEX impressions_by_reader ON impressions (reader, shown_at);

-- What readers had read before a log begins, where that comes in a file of its own.
CREATE TABLE earlier_reads (
    reader INTEGER NOT NULL,
    read_at INTEGER NOT NULL,
    article INTEGER NOT NULL,
    import INTEGER NOT NULL,
    seconds REAL,
    PRIMARY KEY (reader, read_at, article)
) STRICT, WITHOUT ROWID;

-- A cache of the encoder's last layer for a title and then, if there is a body, for the title and opening.
CREATE TABLE subject_vectors (
    text INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
    encoder INTEGER NOT NULL,
    vectors BLOB NOT NULL
) STRICT;
