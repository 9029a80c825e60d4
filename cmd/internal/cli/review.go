package cli

import (
	"context"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"tetrad/cmd/internal/play/review"
	"tetrad/game"
)

type reviewCommand struct {
	File string   `arg:"" help:"A record, - for standard input."`
	Time duration `placeholder:"D" help:"Thinking time for each move (default: about ten seconds for the whole game)."`
	JSON bool     `help:"Print the review as JSON."`
}

// reviewReport is what "review --json" prints.
type reviewReport struct {
	Moves []reviewedMove `json:"moves"`
	// KeyMoves are the numbers, from 1, of the moves that mattered most.
	KeyMoves []int          `json:"key_moves"`
	Players  []reviewedSeat `json:"players"`
}

type reviewedMove struct {
	Move       game.Move `json:"move"`
	Seat       int       `json:"seat"`
	Best       game.Move `json:"best"`
	Value      float64   `json:"value"`
	BestValue  float64   `json:"best_value"`
	Verdict    string    `json:"verdict"`
	Proved     bool      `json:"proved"`
	Judged     bool      `json:"judged"`
	Decided    bool      `json:"decided,omitzero"`
	Margin     float64   `json:"margin,omitzero"`
	BestMargin float64   `json:"best_margin,omitzero"`
}

type reviewedSeat struct {
	Accuracy     float64 `json:"accuracy"`
	Inaccuracies int     `json:"inaccuracies"`
	Mistakes     int     `json:"mistakes"`
	Blunders     int     `json:"blunders"`
	Missed       float64 `json:"missed,omitzero"`
	Luck         float64 `json:"luck,omitzero"`
}

func (c *reviewCommand) Run(w *world) error {
	const steps = 100
	session, g, err := w.openRecord(c.File)
	if err != nil {
		return err
	}
	plan := review.Usual(session.Played())
	if c.Time > 0 {
		plan = review.Even(game.Budget{Level: game.Max, Time: time.Duration(c.Time)})
	}
	bar := newProgress(w.stderr, steps)
	made, err := review.Run(context.Background(), g.ForReview(), session.Record(), plan, func(r review.Review) {
		bar.show(int(r.Progress*steps), "Reviewing")
	})
	bar.end()
	if err != nil {
		return err
	}
	report := reportOn(made, len(session.State().Scores()))
	if c.JSON {
		return w.printJSON(report)
	}
	return w.printLines(report.lines(made.Measure, session.Setup().Players))
}

func reportOn(r review.Review, seats int) reviewReport {
	report := reviewReport{Moves: []reviewedMove{}, KeyMoves: []int{}}
	for _, m := range r.Moves {
		report.Moves = append(report.Moves, reviewedMove{
			Move: m.Played.Move, Seat: m.Seat + 1, Best: m.Best.Move, Value: m.Played.Value, BestValue: m.Best.Value,
			Verdict: m.Verdict.String(), Proved: m.Played.Proved, Judged: m.Judged,
			Decided: m.Judged && r.Measure.Decided(m.Comparison), Margin: m.Played.Margin, BestMargin: m.Best.Margin,
		})
	}
	for _, i := range r.Worst(review.KeyMoves, nil) {
		report.KeyMoves = append(report.KeyMoves, i+1)
	}
	for seat := range seats {
		s := r.Summary(seat)
		report.Players = append(report.Players, reviewedSeat{
			Accuracy: s.Accuracy, Missed: s.Missed, Luck: s.Luck,
			Inaccuracies: s.Counts[review.Inaccuracy], Mistakes: s.Counts[review.Mistake], Blunders: s.Counts[review.Blunder],
		})
	}
	return report
}

// lines puts the moves that mattered most first, then each player's summary, then every move.
func (r reviewReport) lines(measure review.Measure, players []game.Player) []string {
	value := func(v float64) string {
		switch {
		case !measure.IsChance():
			return fmt.Sprintf("%.0f", v)
		case v > 0 && v < 1: // only a proof is shown as certain
			v = min(max(v, 0.01), 0.99)
		}
		return fmt.Sprintf("%.0f%%", 100*v)
	}
	var lines []string
	for _, number := range r.KeyMoves {
		m := r.Moves[number-1]
		line := fmt.Sprintf("Move %d, %s: %s (%s); %s was better (%s).", number, m.Move, m.Verdict, value(m.Value), m.Best, value(m.BestValue))
		if m.Decided && m.BestMargin > m.Margin {
			line += fmt.Sprintf(" Expected margin %+.1f, against %+.1f.", m.Margin, m.BestMargin)
		}
		lines = append(lines, line)
	}
	for seat, s := range r.Players {
		line := fmt.Sprintf("accuracy %.0f%%, inaccuracies %d, mistakes %d, blunders %d", 100*s.Accuracy, s.Inaccuracies, s.Mistakes, s.Blunders)
		if measure == review.ExpectedPoints {
			line += fmt.Sprintf(", points missed %.0f, luck %+.0f", s.Missed, s.Luck)
		}
		name := "Player"
		if seat < len(players) {
			name = fmt.Sprintf("%s (%d)", players[seat].Name, seat+1)
		}
		lines = append(lines, name+": "+line)
	}
	rows := [][]string{{"no.", "seat", "move", "value", "best", "best value", "verdict"}}
	for i, m := range r.Moves {
		row := []string{fmt.Sprint(i + 1), fmt.Sprint(m.Seat), string(m.Move), value(m.Value), string(m.Best), value(m.BestValue), m.Verdict}
		if !m.Judged {
			row = append(row[:3], "", "", "", "not judged")
		}
		rows = append(rows, row)
	}
	return append(append(lines, ""), tabulate(rows)...)
}

// tabulate lines up the cells of rows.
func tabulate(rows [][]string) []string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t")) // A Builder cannot fail.
	}
	_ = table.Flush()
	return strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")
}
