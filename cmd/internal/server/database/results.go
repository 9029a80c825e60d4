package database

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"tetrad/cmd/internal/play/circle"
)

// scoreColumn reads a score's JSON.
type scoreColumn struct{ score *circle.Score }

func (c scoreColumn) Scan(value any) error {
	return json.Unmarshal(fmt.Appendf(nil, "%s", value), c.score)
}

// AddResults keeps those of a member's results that beat what is stored.
func (db *DB) AddResults(ctx context.Context, secret string, results []circle.Checked) error {
	return db.asMember(ctx, secret, func(tx *sql.Tx, m member) error {
		for _, r := range results {
			if err := addResult(ctx, tx, m, r); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `
			DELETE FROM results WHERE circle = $1 AND member = $2 AND kind = 'match' AND revision <= (
				SELECT revision FROM results WHERE circle = $1 AND member = $2 AND kind = 'match' ORDER BY revision DESC LIMIT 1 OFFSET $3)`,
			m.circle, m.id, circle.MaxMatches)
		return err
	})
}

func addResult(ctx context.Context, tx *sql.Tx, m member, r circle.Checked) error {
	var held circle.Score
	key := []any{m.circle, m.id, string(r.Kind), r.Game, r.Name}
	err := tx.QueryRowContext(ctx, `SELECT score FROM results WHERE circle = $1 AND member = $2 AND kind = $3 AND game = $4 AND name = $5`, key...).
		Scan(scoreColumn{&held})
	if better := errors.Is(err, sql.ErrNoRows) || err == nil && r.Compare(held) < 0; !better {
		return err
	}
	score, _ := json.Marshal(r.Score) // it holds only numbers
	_, err = tx.ExecContext(ctx, `
		INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (circle, member, kind, game, name) DO UPDATE SET score = $6, code = $7, revision = $8`,
		append(key, string(score), r.Code, m.revision)...)
	return err
}

// Revision returns that of a member's circle.
func (db *DB) Revision(ctx context.Context, secret string) (int64, error) {
	m, err := findMember(ctx, db.reader, secret)
	return m.revision, err
}

// View returns a circle as a member sees it, with the dailies from a date on. It holds at least the changes of its revision.
func (db *DB) View(ctx context.Context, secret, since string) (*circle.View, error) {
	m, err := findMember(ctx, db.reader, secret)
	if err != nil {
		return nil, err
	}
	v := &circle.View{ID: m.circle, Revision: m.revision, You: m.id}
	if err = db.reader.QueryRowContext(ctx, `SELECT title, link FROM circles WHERE id = $1`, m.circle).Scan(&v.Title, &v.Link); err != nil {
		return nil, orRefusal(err, circle.NotMember)
	}
	v.Members, err = collect(ctx, db.reader, func(m *circle.Member) []any { return []any{&m.ID, &m.Name} },
		`SELECT id, name FROM members WHERE circle = $1 ORDER BY id`, m.circle)
	if err != nil {
		return nil, err
	}
	if v.Member(m.id) == nil {
		return nil, circle.NotMember
	}
	results, err := collect(ctx, db.reader, func(r *circle.Result) []any {
		return []any{&r.Member, &r.Kind, &r.Game, &r.Name, scoreColumn{&r.Score}}
	}, `
		SELECT member, kind, game, name, score FROM results WHERE circle = $1 AND (
			kind = 'level' OR kind = 'daily' AND name >= $3 OR
			kind = 'match' AND name IN (SELECT name FROM results WHERE circle = $1 AND member = $2 AND kind = 'match'))`, m.circle, m.id, since)
	v.Sum(results)
	return v, err
}

// Moves returns the code of another member's daily, to a member who has a result on it.
func (db *DB) Moves(ctx context.Context, secret string, other int64, daily circle.Subject) (code string, err error) {
	m, err := findMember(ctx, db.reader, secret)
	if err != nil {
		return "", err
	}
	err = db.reader.QueryRowContext(ctx, `
		SELECT theirs.code FROM results mine JOIN results theirs USING (circle, kind, game, name)
		WHERE circle = $1 AND mine.member = $2 AND theirs.member = $3 AND kind = 'daily' AND game = $4 AND name = $5`,
		m.circle, m.id, other, daily.Game, daily.Name).Scan(&code)
	return code, orRefusal(err, circle.Hidden)
}
