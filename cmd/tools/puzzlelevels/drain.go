package main

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/drain/search"
)

const (
	// A design's letters are painted up to mostPaintings times, until mostCandidates have been fit to measure.
	mostPaintings, mostCandidates = 600, 10
	// easeMoves bounds the random play that measures one candidate.
	easeMoves = 5000
	// A candidate must be solved in trialNodes, a small part of what a hint has. finalNodes sets the stars.
	trialNodes, finalNodes = 100_000, 2_000_000
)

// drainDesign describes a level of Drain. Its goal is to clear the board, unless it has a Par.
type drainDesign struct {
	Name, Text string
	// Board is drawn in colours and in letters to paint. Without it, a board of Size is painted in Colours.
	Board, Colours string
	Size           game.Size
	// Mirror paints the right half like the left.
	Mirror bool
	// Idea is a key of ideas, which the board must bear out.
	Idea string
	// Par is how far the par lies from the mean of random play toward the best line, without the bonus.
	Par float64
	// Spare, if set, limits the moves to so many more than the fewest found.
	Spare *int
	// Ease is the share of random games that should meet the goal.
	Ease float64
}

// candidate is one painting of a design, with its goal set.
type candidate struct {
	record game.Record
	start  *drain.State
	line   []game.Move
	end    *drain.State
	ease   float64
}

func makeDrain(d drainDesign, paints map[string]string) (challengefile.Challenge, string, error) {
	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(d.Name))), 1))
	miss := func(c *candidate) float64 { return math.Abs(math.Log((c.ease + 0.002) / (d.Ease + 0.002))) }
	var best *candidate
	for painted, fit := 0, 0; painted < mostPaintings && fit < mostCandidates; painted++ {
		c, err := d.try(d.paint(paints, random), random)
		if err != nil {
			return challengefile.Challenge{}, "", fmt.Errorf("%s: %w", d.Name, err)
		}
		if c == nil {
			continue
		}
		if fit++; best == nil || miss(c) < miss(best) {
			best = c
		}
		if d.Ease == 0 || miss(best) < 0.25 {
			break
		}
	}
	if best == nil {
		return challengefile.Challenge{}, "", errors.New(d.Name + ": no painting meets the goal and bears out the idea")
	}
	if deeper, err := solve(best.record, finalNodes); err != nil {
		return challengefile.Challenge{}, "", err
	} else if deeper.won() && deeper.score() > best.score() {
		best.line, best.end = deeper.line, deeper.end
	}
	best.setStars()
	summary := fmt.Sprintf("par %d, best %d in %d moves, random play wins %.1f%%", best.record.Challenge.Points, best.score(), len(best.line), 100*best.ease)
	return challengefile.Challenge{Record: best.record, Text: d.Text, Solution: best.line}, summary, nil
}

// paint returns the rows of the design's board, with a colour for every letter.
func (d drainDesign) paint(paints map[string]string, random *rand.Rand) []string {
	rows := strings.Fields(d.Board)
	if d.Board == "" {
		row := strings.Join(slices.Repeat([]string{strings.Repeat("a", d.Size.W)}, d.Size.D), "|")
		rows, paints = slices.Repeat([]string{row}, d.Size.H), map[string]string{"a": d.Colours}
	}
	for y, row := range rows {
		marks := []byte(row)
		for x, mark := range marks {
			if colours, ok := paints[string(mark)]; ok {
				marks[x] = colours[random.IntN(len(colours))]
			}
			if opposite := len(marks) - 1 - x; d.Mirror && opposite < x {
				marks[x] = marks[opposite]
			}
		}
		rows[y] = string(marks)
	}
	return rows
}

// try sets the goal for a painting and measures it. It returns nil if the painting is unfit.
func (d drainDesign) try(rows []string, random *rand.Rand) (*candidate, error) {
	c, err := solve(game.Record{Game: "drain", Board: rows}, 1)
	if err != nil || c.start.Over() {
		return nil, err
	}
	goal := &game.Challenge{Name: d.Name, Goal: drain.GoalClear}
	if d.Par > 0 {
		goal.Goal, goal.Points = drain.GoalScore, 1
	}
	c, err = solve(game.Record{Game: "drain", Board: c.record.Board, Challenge: goal}, trialNodes)
	if err == nil && c.won() && d.Spare != nil {
		c, err = c.limited(*d.Spare)
	}
	if err != nil || !c.won() || d.Idea != "" && !ideas[d.Idea](c) {
		return nil, err
	}
	return c, c.measure(d.Par, random)
}

// solve returns a set-up with the solver's line.
func solve(record game.Record, nodes int64) (*candidate, error) {
	start, normalised, err := drain.Start(record)
	if err != nil {
		return nil, err
	}
	record.Board, record.Challenge = normalised.Board, normalised.Challenge
	c := &candidate{record: record, start: start.(*drain.State), end: start.(*drain.State)}
	if start.Over() {
		return c, nil
	}
	advice, err := search.New(normalised).Advise(context.Background(), start, game.Budget{Level: game.Max, Nodes: nodes})
	if err != nil {
		return nil, err
	}
	normalised.Moves = advice.Line
	session, err := game.Open(drain.Start, normalised)
	if err != nil {
		return nil, err
	}
	c.line, c.end = advice.Line, session.State().(*drain.State)
	return c, nil
}

func (c *candidate) won() bool { return c.end.Outcome().Won }

func (c *candidate) score() int { return c.end.Scores()[0] }

// limited returns the candidate with so many more moves than the fewest in which the solver clears it.
func (c *candidate) limited(spare int) (*candidate, error) {
	within := func(moves int) (*candidate, error) {
		record := c.record
		record.Challenge = new(*record.Challenge)
		record.Challenge.Within = moves
		return solve(record, trialNodes)
	}
	fewest := len(c.line)
	for fewest > 1 {
		shorter, err := within(fewest - 1)
		if err != nil {
			return nil, err
		}
		if !shorter.won() {
			break
		}
		fewest = len(shorter.line)
	}
	return within(fewest + spare)
}

// measure plays random games, to set the par if there is one, and to find the ease.
func (c *candidate) measure(par float64, random *rand.Rand) error {
	ends, mean := make([]*drain.State, easeMoves/len(c.line)), 0.0
	for i := range ends {
		end, _, err := playOut(c.start, atRandom(random))
		if err != nil {
			return err
		}
		ends[i] = end.(*drain.State)
		mean += float64(withoutBonus(ends[i])) / float64(len(ends))
	}
	goal := c.record.Challenge
	if par > 0 {
		goal.Points = roundDown(mean + par*(float64(withoutBonus(c.end))-mean))
	}
	for _, end := range ends {
		if end.Outcome().Won && end.Scores()[0] >= goal.Points {
			c.ease += 1 / float64(len(ends))
		}
	}
	return nil
}

func withoutBonus(end *drain.State) int { return end.Scores()[0] - max(end.Bonus(), 0) }

// setStars asks for 40% and 80% of the way from the least score that meets the goal to the best one found.
func (c *candidate) setStars() {
	goal := c.record.Challenge
	least := goal.Points
	if goal.Goal == drain.GoalClear {
		least = drain.ClearBonus
	}
	for _, share := range []float64{0.4, 0.8} {
		goal.Stars = append(goal.Stars, max(roundDown(float64(least)+share*float64(c.score()-least)), least))
	}
}

func roundDown(score float64) int { return int(score/5) * 5 }
