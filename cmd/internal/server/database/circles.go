package database

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"tetrad/cmd/internal/play/circle"
)

// A circle's secrets come here as they are, and are stored only as hashes. A refusal is a circle.Refusal.

// member is somebody's place in a circle, with that circle's revision.
type member struct {
	circle                string
	id, founder, revision int64
}

// orRefusal turns the lack of a row into a refusal.
func orRefusal(err error, refusal circle.Refusal) error {
	if errors.Is(err, sql.ErrNoRows) {
		return refusal
	}
	return err
}

func findMember(ctx context.Context, q querier, secret string) (m member, err error) {
	err = q.QueryRowContext(ctx, `
		SELECT m.circle, m.id, (SELECT min(id) FROM members WHERE circle = m.circle), c.revision
		FROM members m JOIN circles c ON c.id = m.circle WHERE m.secret = $1`, circle.Hash(secret)).Scan(&m.circle, &m.id, &m.founder, &m.revision)
	return m, orRefusal(err, circle.NotMember)
}

// asMember changes a member's circle in its next revision. The first statement locks the circle against other changes.
func (db *DB) asMember(ctx context.Context, secret string, change func(*sql.Tx, member) error) error {
	return db.inTransaction(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			UPDATE circles SET revision = revision + 1, changed = $2
			WHERE id = (SELECT circle FROM members WHERE secret = $1)`, circle.Hash(secret), time.Now().Unix())
		if err != nil {
			return err
		}
		m, err := findMember(ctx, tx, secret)
		if err != nil {
			return err
		}
		return change(tx, m)
	})
}

// Peek returns the circle whose link has a key.
func (db *DB) Peek(ctx context.Context, key string) (s circle.Summary, err error) {
	err = db.reader.QueryRowContext(ctx, `
		SELECT id, title, (SELECT name FROM members WHERE circle = c.id ORDER BY id LIMIT 1), (SELECT count(*) FROM members WHERE circle = c.id)
		FROM circles c WHERE link = $1`, circle.Hash(key)).Scan(&s.ID, &s.Title, &s.Founder, &s.Size)
	return s, orRefusal(err, circle.UnknownLink)
}

// Join adds a member to the circle whose link has a key. With a title, it founds that circle if there is none.
// Joining twice is the same as once.
func (db *DB) Join(ctx context.Context, key, title, secret, name string) error {
	return db.inTransaction(ctx, func(tx *sql.Tx) error {
		link, now := circle.Hash(key), time.Now().Unix()
		if title != "" {
			if _, err := tx.ExecContext(ctx, `INSERT INTO circles VALUES ($1, $2, $3, 0, $4) ON CONFLICT DO NOTHING`, rand.Text(), title, link, now); err != nil {
				return err
			}
		}
		var joining member
		err := tx.QueryRowContext(ctx, `UPDATE circles SET revision = revision + 1, changed = $2 WHERE link = $1 RETURNING id, revision`, link, now).
			Scan(&joining.circle, &joining.id)
		if err != nil {
			return orRefusal(err, circle.UnknownLink)
		}
		switch m, err := findMember(ctx, tx, secret); {
		case err == nil && m.circle != joining.circle:
			return circle.BadRequest
		case !errors.Is(err, circle.NotMember):
			return err
		}
		var size int
		if err := tx.QueryRowContext(ctx, `SELECT count(*) FROM members WHERE circle = $1`, joining.circle).Scan(&size); err != nil {
			return err
		}
		if size >= circle.MaxMembers {
			return circle.Full
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO members VALUES ($1, $2, $3, $4)`, joining.circle, joining.id, circle.Hash(secret), name)
		return err
	})
}

// Rename changes a member's name.
func (db *DB) Rename(ctx context.Context, secret, name string) error {
	return db.asMember(ctx, secret, func(tx *sql.Tx, m member) error {
		_, err := tx.ExecContext(ctx, `UPDATE members SET name = $3 WHERE circle = $1 AND id = $2`, m.circle, m.id, name)
		return err
	})
}

// Renew has a founder give the circle's link a new key.
func (db *DB) Renew(ctx context.Context, secret, key string) error {
	return db.asMember(ctx, secret, func(tx *sql.Tx, m member) error {
		if m.id != m.founder {
			return circle.NotFounder
		}
		_, err := tx.ExecContext(ctx, `UPDATE circles SET link = $2 WHERE id = $1`, m.circle, circle.Hash(key))
		return err
	})
}

// Remove has a founder take a member out.
func (db *DB) Remove(ctx context.Context, secret string, id int64) error {
	return db.asMember(ctx, secret, func(tx *sql.Tx, m member) error {
		if m.id != m.founder {
			return circle.NotFounder
		}
		return dropMember(ctx, tx, m.circle, id)
	})
}

// Leave takes a member out. If that is the founder, whoever joined next becomes it.
func (db *DB) Leave(ctx context.Context, secret string) error {
	return db.asMember(ctx, secret, func(tx *sql.Tx, m member) error { return dropMember(ctx, tx, m.circle, m.id) })
}

// dropMember deletes a member with their results, and the circle with its last member.
func dropMember(ctx context.Context, tx *sql.Tx, circleID string, id int64) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM members WHERE circle = $1 AND id = $2`, circleID, id); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM circles WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM members WHERE circle = $1)`, circleID)
	return err
}
