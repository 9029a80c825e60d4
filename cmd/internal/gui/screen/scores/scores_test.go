package scores

import (
	"fmt"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/play/rating"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

func expect(t *testing.T, d *screentest.Driver, shown bool, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if d.Shows(text) != shown {
			t.Errorf("%q is on show: %v", text, !shown)
		}
	}
}

func TestWithNoScoresItOffersAGame(t *testing.T) {
	d := screentest.New(t)
	d.Open(New(d.Director))
	d.ClickText("Drain")
	d.Audit()
	d.Click("Play Drain")
	expect(t, d, true, "New game of Drain")
}

func TestEachBoardHasItsOwnFiguresAndMarks(t *testing.T) {
	d := screentest.New(t)
	for i := range 12 {
		d.Store.AddResult(store.Result{
			ID: fmt.Sprint(i), Game: "match3", Board: store.Board{Mode: "timed", Seconds: 120, Size: game.Size{W: 20, H: 20, D: 1}, Hex: true, Colours: 9, Plain: true}, Scores: []int{100_000 * (i + 1)}, Moves: 12_345,
			UsedUndo: true, UsedHint: true, Daily: "2027-01-30", When: d.Input.Now.AddDate(0, 0, -i),
		})
	}
	d.Store.AddResult(store.Result{ID: "small", Game: "match3", Board: store.Board{Challenge: "Small"}, Scores: []int{70}, Won: true, UsedHint: true, Watched: true, When: d.Input.Now.AddDate(-1, 0, 0)})
	d.Open(New(d.Director))
	d.Audit()
	expect(t, d, true, "1,200,000", "300,000", "650,000", "undo", "hints", "daily", "29 Jan 2027")
	expect(t, d, false, "200,000", "70", "Won")
	d.ClickText("Small")
	expect(t, d, true, "70", "Won", "computer")
	expect(t, d, false, "undo", "hints", "daily")
}

func TestAMatchShowsBothPlayers(t *testing.T) {
	const long = "Αλέξανδρος Παπαδόπουλος-Ωραιόπουλος Élodie Всеволодовна"
	d := screentest.New(t)
	d.Store.AddResult(store.Result{ID: "a", Game: "align", Board: store.Board{Lattice: "cube-5"}, Scores: []int{18, 21}, Names: []string{"Zoë", "Ян"}, When: d.Input.Now})
	d.Store.AddResult(store.Result{ID: "b", Game: "align", Board: store.Board{Lattice: "cube-5"}, Scores: []int{3, 0}, Names: []string{long, long}, When: d.Input.Now.Add(-24 * time.Hour)})
	d.Open(New(d.Director))
	d.Audit(long, long+" v "+long)
	expect(t, d, true, "18–21", "Zoë v Ян", "Today 12:00", "Yesterday")
}

func TestAgainstTheComputerThePlayersPointsCount(t *testing.T) {
	d := screentest.New(t)
	add := func(id string, scores []int, winner int, seating store.Seating, hinted bool) {
		d.Store.AddResult(store.Result{
			ID: id, Game: "align", Board: store.Board{Lattice: "cube-5", Target: 20}, Scores: scores, Winner: winner,
			Seating: seating, Won: winner == seating.Seat, UsedHint: hinted, UsedUndo: hinted, When: d.Input.Now,
		})
	}
	add("win", []int{22, 12}, 1, store.Seating{Seat: 1, Opponent: game.Normal, Rung: 4}, true)
	add("loss", []int{20, 14}, 1, store.Seating{Seat: 2, Opponent: game.Hard}, false)
	d.Open(New(d.Director))
	d.Audit()
	expect(t, d, true, "22–12", "Beat Altair", "14–20", "Lost to Hard", "Won 1 · Drawn 0 · Lost 1", "won 0 of 1")
	expect(t, d, true, "Altair", "won 1 of 1", "Hard")
	expect(t, d, false, "20–14", "Normal", "Average")
}

func TestRatingsAreShownWithTheirLastChange(t *testing.T) {
	d := screentest.New(t)
	d.Store.AddAttempt(store.Attempt{Challenge: "align-forks-1", When: d.Input.Now})
	d.Open(New(d.Director))
	expect(t, d, true, "Puzzle rating", "Play the computer without hints or undo to get one.")
	for i := range 30 {
		d.Store.AddResult(store.Result{
			Game: "align", Board: store.Board{Lattice: "cube-5", Target: 7, Follow: true}, Scores: []int{7, 3}, Winner: 1 + i%3/2,
			Seating: store.Seating{Seat: 1, Opponent: game.Easy, Rung: 2}, When: d.Input.Now.Add(time.Duration(i) * time.Minute),
		})
	}
	d.Open(New(d.Director))
	h := rating.OfMatches(d.Store.Results("align"))
	expect(t, d, true, fmt.Sprintf("%.0f", h.Now().Value), fmt.Sprintf("−%.0f", -h.Change()), "Cube 5 · first to 7 · follow rule")
	d.AuditLanguages()
}
