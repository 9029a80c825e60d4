package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

func TestTheExampleOfThePaper(t *testing.T) {
	got := Rating{1500, 200, 0.06}.after(encounter{Rating{1400, 30, 0}, 1}, encounter{Rating{1550, 100, 0}, 0}, encounter{Rating{1700, 300, 0}, 0})
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.02 || math.Abs(got.Volatility-0.05999) > 1e-5 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyUnaidedMatchesAgainstTheComputerCount(t *testing.T) {
	won := store.Result{Winner: 1, Seating: store.Seating{Seat: 1, Opponent: game.Easy, Rung: 2}}
	lost, drawn, hinted, undone, handicap, friend := won, won, won, won, won, won
	lost.Winner, drawn.Winner, hinted.UsedHint, undone.UsedUndo, handicap.Board.Handicap = 2, 0, true, true, true
	friend.Seating = store.Seating{Seat: 1}
	h := OfMatches([]store.Result{lost, hinted, undone, handicap, friend, won})
	if len(h) != 2 || h[0].Value <= newcomer.Value || h.Change() >= 0 || !h.Now().Provisional() {
		t.Errorf("got %+v", h)
	}
	if draw := OfMatches([]store.Result{drawn}).Change(); draw <= 0 || draw >= h[:1].Change() {
		t.Errorf("a draw against a stronger opponent added %v", draw)
	}
}

func TestTimeAwayMakesARatingMoveFaster(t *testing.T) {
	day := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	var h History
	for i := range 60 {
		h = h.with(encounter{Rating{Value: 900, Deviation: 80}, float64(i % 2)}, day)
	}
	win := encounter{Rating{Value: 900, Deviation: 80}, 1}
	if soon, late := slices.Clone(h).with(win, day).Change(), h.with(win, day.AddDate(1, 0, 0)).Change(); h.Now().Provisional() || late < 2*soon {
		t.Errorf("from %+v a win adds %v at once, and %v a year later", h.Now(), soon, late)
	}
}

func TestPuzzlesFindThePlayersLevel(t *testing.T) {
	for _, strength := range []float64{750, 1400} {
		random, course := rand.New(rand.NewPCG(1, 1)), challenge.New(challenge.Builtin().Of("align"), nil, false)
		var attempts []store.Attempt
		solved := 0
		const tries = 60
		for range tries {
			level := NextPuzzle(course, OfPuzzles(attempts, course).Now())
			a := store.Attempt{Challenge: level.ID()}
			if random.Float64() < 1/(1+math.Exp((OfDifficulty(level.Difficulty)-strength)/scale)) {
				a.Stars, level.Stars, solved = 3, 3, solved+1
			} else {
				level.Failures++
			}
			attempts = slices.Insert(attempts, 0, a)
		}
		h := OfPuzzles(attempts, course)
		if len(h) != tries || math.Abs(h.Now().Value-strength) > 150 || solved < tries/2 || solved > tries*9/10 {
			t.Errorf("a player of %v solved %d of %d different puzzles, and is rated %+v", strength, solved, len(h), h.Now())
		}
	}
}

func TestOnlyTheFirstUnaidedTryAtAPuzzleCounts(t *testing.T) {
	course := challenge.New(challenge.Builtin().Of("align"), nil, false)
	h := OfPuzzles([]store.Attempt{
		{Challenge: "align-forks-2", Stars: 3}, {Challenge: "align-forks-2", Stars: 3, Aided: true},
		{Challenge: "align-forks-1", Stars: 3}, {Challenge: "align-forks-1"}, {Challenge: "match3-1", Stars: 3},
	}, course)
	if len(h) != 1 || h.Change() >= 0 {
		t.Errorf("got %+v, want the one failure", h)
	}
}
