package circle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// Play is a finished game as a member sends it. It states no score, and for a daily or a level no board either.
type Play struct {
	Subject
	// Seed gives a level its refills.
	Seed  uint64      `json:"seed,omitzero"`
	Moves []game.Move `json:"moves"`
	// Setup is the record of a match without its moves, and Seat the member's.
	Setup json.RawMessage `json:"setup,omitempty"`
	Seat  int             `json:"seat,omitzero"`
	Help
}

// Checked is a play that has been replayed.
type Checked struct {
	Subject
	Score
	// Code holds the game of a daily.
	Code string
}

// Replay checks every move of a play, and returns how it ended. The board of a match may have up to maxCells.
func Replay(p Play, now time.Time, maxCells int) (Checked, error) {
	g, err := games.Find(p.Game)
	if err != nil || g.Name != p.Game {
		return Checked{}, fmt.Errorf("there is no game %.40q", p.Game)
	}
	record, err := p.setup(g, now, maxCells)
	if err != nil {
		return Checked{}, err
	}
	record.Moves, record.Redo, record.UsedHint, record.UsedUndo = p.Moves, nil, p.UsedHint, p.UsedUndo
	session, err := game.Open(g.Rules, record)
	if err != nil {
		return Checked{}, err
	}
	best := store.NewBestResult(store.Board{}, session)
	switch {
	case p.Kind != Match && slices.ContainsFunc(session.Record().Moves, game.Move.IsForfeit):
		return Checked{}, errors.New("nobody resigns a daily or a level")
	case !session.State().Over():
		return Checked{}, errors.New("the game is not over")
	case record.Challenge != nil && best.Stars == 0:
		return Checked{}, errors.New("the goal was not met")
	case p.Kind == Match:
		return Checked{Subject: p.Subject, Score: Score{Seat: p.Seat, Winner: session.Outcome().Winner}}, nil
	case p.Kind == Level:
		return Checked{Subject: p.Subject, Score: Score{Stars: best.Stars}}, nil
	}
	const mostRetries = 999
	p.Retries = min(max(p.Retries, 0), mostRetries)
	score := Score{Points: best.Score, Stars: best.Stars, Moves: best.Moves, Help: p.Help}
	return Checked{p.Subject, score, sharecode.Write(g.Rules, session, "")}, nil
}

func (p Play) setup(g games.Game, now time.Time, maxCells int) (game.Record, error) {
	switch p.Kind {
	case Daily:
		day, err := time.Parse(time.DateOnly, p.Name)
		const earliestZone = 14 * time.Hour
		if err != nil || day.After(now.Add(earliestZone)) || day.Before(now.AddDate(0, 0, -DailyDays)) {
			return game.Record{}, fmt.Errorf("%.40q is not one of the last %d days", p.Name, DailyDays)
		}
		return challenge.DailyOf(g, day)
	case Level:
		level, ok := journey()[p.Subject]
		if !ok {
			return game.Record{}, fmt.Errorf("the map has no level %.40q", p.Name)
		}
		record, err := level.Setup()
		record.Seed = p.Seed
		return record, err
	case Match:
		return p.match(g, maxCells)
	default:
		return game.Record{}, fmt.Errorf("there is no kind %.40q", p.Kind)
	}
}

func (p Play) match(g games.Game, maxCells int) (game.Record, error) {
	if g.Seats != 2 || p.Seat < 1 || p.Seat > 2 {
		return game.Record{}, errors.New("a match needs a game for two, and a seat of 1 or 2")
	}
	record, _, err := game.ReadRecord("setup", bytes.NewReader(p.Setup))
	switch {
	case err != nil:
		return record, err
	case record.Lattice != nil && record.Lattice.Len() > maxCells:
		return record, fmt.Errorf("the board has %d spheres; this server's limit is %d", record.Lattice.Len(), maxCells)
	case record.Challenge != nil || matchOf(record.Game, record.ID) != p.Subject:
		return record, errors.New("the set-up is not that of the match named")
	}
	return record, nil
}
