-- +goose Up

-- link and secret are hashes.
CREATE TABLE circles (
    id       TEXT   PRIMARY KEY,
    title    TEXT   NOT NULL,
    link     TEXT   NOT NULL UNIQUE,
    revision BIGINT NOT NULL,
    changed  BIGINT NOT NULL
);
CREATE INDEX circles_by_age ON circles (changed);

-- A member's id is the revision at which they joined, so the founder has the lowest.
CREATE TABLE members (
    circle TEXT   NOT NULL REFERENCES circles (id) ON DELETE CASCADE,
    id     BIGINT NOT NULL,
    secret TEXT   NOT NULL UNIQUE,
    name   TEXT   NOT NULL,
    PRIMARY KEY (circle, id)
);

-- score is JSON, and code holds the moves of a daily.
CREATE TABLE results (
    circle   TEXT   NOT NULL,
    member   BIGINT NOT NULL,
    kind     TEXT   NOT NULL,
    game     TEXT   NOT NULL,
    name     TEXT   NOT NULL,
    score    TEXT   NOT NULL,
    code     TEXT   NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (circle, member, kind, game, name),
    FOREIGN KEY (circle, member) REFERENCES members (circle, id) ON DELETE CASCADE
);
CREATE INDEX dailies_by_date ON results (name) WHERE kind = 'daily';
