package home

import (
	"slices"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

const slideCard = 3

func atHome(d *screentest.Driver) *screentest.Driver {
	d.Open(Home(d.Director))
	return d
}

func clickOnCard(t *testing.T, d *screentest.Driver, card int, name string) {
	t.Helper()
	at := slices.IndexFunc(d.UI.Spots(), func(s widget.Spot) bool { return s.ID == widget.ID{Name: name, Index: card} })
	if at < 0 {
		t.Fatalf("card %d has no %s", card, name)
	}
	d.ClickAt(d.UI.Spots()[at].Rect.Centre())
	d.Settle()
}

func playing(t *testing.T, d *screentest.Driver) *game.Session {
	t.Helper()
	table, ok := d.Top().(*play.Screen)
	if !ok {
		t.Fatalf("the screen is a %T", d.Top())
	}
	return table.Session()
}

func escape(d *screentest.Driver) {
	d.Press(widget.Escape)
	d.Settle()
}

func TestEveryGameIsTwoClicksAwayAndEscapeLeadsHome(t *testing.T) {
	d := atHome(screentest.New(t))
	for card, g := range catalog.All() {
		clickOnCard(t, d, card, "play")
		d.Click("Start")
		if got := playing(t, d).Setup().Game; got != g.Name {
			t.Errorf("the card of %s starts %s", g.Name, got)
		}
		escape(d)
		if escape(d); d.Depth() != 1 {
			t.Fatalf("after two Escapes, %d screens are open", d.Depth())
		}
	}
}

func TestContinueLeadsToTheGamePlayedLast(t *testing.T) {
	d := atHome(screentest.New(t))
	for _, card := range []int{1, slideCard} {
		clickOnCard(t, d, card, "daily")
		d.Press(widget.Left, widget.Down, widget.Right, widget.Up, 'H', 'H')
		d.Until("the hint", func() bool { return playing(t, d).Setup().UsedHint })
		d.Press(widget.Enter)
		escape(d)
	}
	if d.Click("last game"); playing(t, d).Setup().Game != "2048" {
		t.Errorf("Continue leads to %s", playing(t, d).Setup().Game)
	}
}

// match is a finished match that the first seat won 3–0.
func match(t *testing.T, first, second game.Player) *game.Session {
	t.Helper()
	session, _, err := catalog.Open(game.Record{
		Game: "align", ID: store.NewID(), Target: 1, Players: []game.Player{first, second},
		Moves: []game.Move{"0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,2,3", "3,0,0"},
	})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestHomeShowsThePlayersScoreFirst(t *testing.T) {
	d := screentest.New(t)
	record := match(t, game.Player{Computer: game.Easy}, game.Player{}).Record()
	record.Target = 20
	d.Store.Save(record, store.Summary{})
	if atHome(d); !d.Shows("0–3") {
		t.Errorf("Home shows %v", d.Texts())
	}
}

func TestQuickMatchOffersTheOpponentAboveTheBestBeaten(t *testing.T) {
	d := screentest.New(t)
	d.Store.AddResult(store.NewResult(store.Board{}, match(t, game.Player{}, game.Player{Computer: game.Easy, Rung: 2})))
	d.Store.AddResult(store.NewResult(store.Board{}, match(t, game.Player{Computer: game.Normal, Rung: 5}, game.Player{})))
	atHome(d).Click("quick match")
	if !d.Shows("Won 1 · Drawn 0 · Lost 0") || !d.Shows("Won 0 · Drawn 0 · Lost 1") {
		t.Errorf("the ladder shows %v", d.Texts())
	}
	d.Press(widget.Enter)
	if setup := playing(t, d).Setup(); setup.Players[1].Rung != 3 || setup.Opening != "swap" {
		t.Errorf("the match is against %+v, with the opening %q", setup.Players, setup.Opening)
	}
	escape(d)
	d.Audit()
}

func TestQuickMatchSaysWhatItReplacesAndUndoBringsThatBack(t *testing.T) {
	d := screentest.New(t)
	record := match(t, game.Player{}, game.Player{}).Record()
	record.Target = 20
	d.Store.Save(record, store.Summary{})
	atHome(d).Click("quick match")
	if d.Press(widget.Enter); len(d.Notices()) != 1 {
		t.Errorf("the notices are %q", d.Notices())
	}
	if d.Press(widget.Ctrl | 'Z'); playing(t, d).Setup().ID != record.ID {
		t.Error("undo did not bring the match back")
	}
}

func TestACardContinuesTheFreeGameThatAChallengeDisplaced(t *testing.T) {
	d := atHome(screentest.New(t))
	clickOnCard(t, d, slideCard, "play")
	d.Click("Start")
	d.Press(widget.Left, widget.Down, widget.Right, widget.Up)
	free := playing(t, d).Record()
	escape(d)
	escape(d)
	clickOnCard(t, d, slideCard, "levels")
	d.Click("play")
	d.Press(widget.Up, widget.Down)
	d.Close()

	d = atHome(screentest.At(t, d.Files))
	clickOnCard(t, d, slideCard, "play")
	if got := playing(t, d).Record(); got.ID != free.ID || !slices.Equal(got.Moves, free.Moves) {
		t.Errorf("continued %v, want %v", got.Moves, free.Moves)
	}
}

func TestContinueAfterARestart(t *testing.T) {
	d := atHome(screentest.New(t))
	d.Audit()
	clickOnCard(t, d, slideCard, "play")
	d.Click("Start")
	d.Press(widget.Left, widget.Down, widget.Right, widget.Up)
	want := playing(t, d).Record()
	d.Close()

	d = atHome(screentest.At(t, d.Files))
	d.Audit()
	clickOnCard(t, d, slideCard, "play")
	if got := playing(t, d).Record(); got.ID != want.ID || len(got.Moves) == 0 || !slices.Equal(got.Moves, want.Moves) {
		t.Errorf("continued %v, want %v", got.Moves, want.Moves)
	}
}

func TestTheDailyDealGoesOnUntilTomorrow(t *testing.T) {
	d := atHome(screentest.New(t))
	clickOnCard(t, d, slideCard, "daily")
	d.Press(widget.Left, widget.Down, widget.Right, widget.Up)
	want := playing(t, d).Record()
	for _, between := range [][]widget.Key{{widget.Escape}, {'N', widget.Escape}} {
		d.Press(between...)
		d.Settle()
		clickOnCard(t, d, slideCard, "daily")
		if got := playing(t, d).Record(); got.Daily != "2027-01-31" || len(got.Moves) == 0 || !slices.Equal(got.Moves, want.Moves) {
			t.Fatalf("after %v the daily deal is %q at %v", between, got.Daily, got.Moves)
		}
	}
	escape(d)
	d.Pass(24 * time.Hour)
	clickOnCard(t, d, slideCard, "daily")
	if got := playing(t, d).Record(); got.Daily != "2027-02-01" || len(got.Moves) > 0 {
		t.Errorf("next day the daily deal is %q at %v", got.Daily, got.Moves)
	}
}

func TestTodaysResultIsShown(t *testing.T) {
	d := screentest.New(t)
	d.Store.AddResult(store.Result{ID: "a", Game: "drain", Scores: []int{9000}, Daily: "2027-01-30"})
	d.Store.AddResult(store.Result{ID: "b", Game: "drain", Scores: []int{-12}, Daily: "2027-01-31"})
	d.Store.AddResult(store.Result{ID: "c", Game: "2048", Scores: []int{1234567}, Daily: "2027-01-31"})
	if atHome(d).Audit(); !d.Shows("−12") {
		t.Errorf("Home shows %v", d.Texts())
	}
}

func TestEveryWayOutComesBack(t *testing.T) {
	d := atHome(screentest.New(t))
	names := []string{"quick match", "how to play", "levels"}
	for _, place := range places {
		names = append(names, place.name)
	}
	for _, name := range names {
		d.Click(name)
		opened := d.Depth()
		escape(d) // a screen may open with a dialog
		if escape(d); opened != 2 || d.Depth() != 1 {
			t.Fatalf("%s makes %d screens, and Escape leaves %d", name, opened, d.Depth())
		}
	}
	if d.Click("Quit"); d.Top() != nil {
		t.Error("Quit does not quit")
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	for b.Loop() {
		d := screentest.New(b)
		d.Push(Home(d.Director))
		d.Send()
	}
}
