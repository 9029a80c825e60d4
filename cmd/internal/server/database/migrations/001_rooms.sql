-- +goose Up

-- A room is its entries, numbered from 0. Times are in seconds since 1970.
CREATE TABLE entries (
    room   TEXT   NOT NULL,
    n      BIGINT NOT NULL,
    entry  TEXT   NOT NULL,
    stored BIGINT NOT NULL,
    PRIMARY KEY (room, n)
);
CREATE INDEX rooms_by_age ON entries (stored) WHERE n = 0;

-- The health check writes here.
CREATE TABLE health (
    id      BIGINT PRIMARY KEY,
    checked BIGINT NOT NULL
);
