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

// fromPage takes one of the ways on a game's page.
func fromPage(t *testing.T, d *screentest.Driver, card int, way string) {
	t.Helper()
	clickOnCard(t, d, card, "game page")
	d.Click(way)
}

func TestACardLeadsStraightToItsNextLevelOrOpponent(t *testing.T) {
	d := atHome(screentest.New(t))
	for card, g := range catalog.All() {
		clickOnCard(t, d, card, "play")
		setup := playing(t, d).Setup()
		if g.Ladder != nil && setup.Players[1].Rung != 1 || g.Ladder == nil && setup.Challenge.ID != d.Course(g).Levels[0].ID() {
			t.Errorf("the card of %s starts %+v", g.Name, setup)
		}
		escape(d)
		if escape(d); d.Depth() != 1 {
			t.Fatalf("after two Escapes, %d screens are open", d.Depth())
		}
	}
}

func TestEachGamesPageLeadsToASetUp(t *testing.T) {
	d := atHome(screentest.New(t))
	for card, g := range catalog.All() {
		clickOnCard(t, d, card, "game page")
		if card < 2 {
			d.Audit()
		}
		d.Click("new game")
		if d.Click("Start"); playing(t, d).Setup().Game != g.Name {
			t.Errorf("the page of %s starts %s", g.Name, playing(t, d).Setup().Game)
		}
		escape(d)
	}
}

func TestTwoPlayersIsTwoTapsAway(t *testing.T) {
	d := atHome(screentest.New(t))
	d.UsePhone(360, 640)
	d.Tap("game page")
	d.Tap("two players")
	if players := playing(t, d).Setup().Players; len(players) != 2 || players[0].Computer != game.Human || players[1].Computer != game.Human {
		t.Errorf("the players are %+v", players)
	}
}

func TestDrainOpensWithBricksThatFitAFinger(t *testing.T) {
	for width, want := range map[int]int{360: 7, 1280: 16} {
		d := screentest.New(t)
		d.Input.Width = width
		fromPage(t, atHome(d), 1, "free play")
		if got := playing(t, d).Setup().Size.W; got != want {
			t.Errorf("in a window %d wide the wall is %d bricks wide, want %d", width, got, want)
		}
	}
}

func TestTheNextStepIsADailyUntilAllAreDone(t *testing.T) {
	d := screentest.New(t)
	d.Store.AddAttempt(store.Attempt{Challenge: "daily-align-2027-01-31", Stars: 2})
	for _, name := range []string{"drain", "match3", "2048"} {
		atHome(d).Click("next daily")
		if setup := playing(t, d).Setup(); setup.Daily != "2027-01-31" || setup.Game != name {
			t.Fatalf("the next step is the %s of %q, want today's %s", setup.Game, setup.Daily, name)
		}
		d.Store.AddResult(store.Result{ID: name, Game: name, Scores: []int{1}, Daily: "2027-01-31"})
	}
	if atHome(d).Click("next level"); playing(t, d).Setup().Challenge == nil {
		t.Error("with the dailies done, the next step is no level")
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

func TestTheLadderOffersTheOpponentAboveTheBestBeaten(t *testing.T) {
	d := screentest.New(t)
	d.Store.AddResult(store.NewResult(store.Board{}, match(t, game.Player{}, game.Player{Computer: game.Easy, Rung: 2})))
	d.Store.AddResult(store.NewResult(store.Board{}, match(t, game.Player{Computer: game.Normal, Rung: 5}, game.Player{})))
	fromPage(t, atHome(d), 0, "opponents")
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

func TestTheLadderSaysWhatItReplacesAndUndoBringsThatBack(t *testing.T) {
	d := screentest.New(t)
	record := match(t, game.Player{}, game.Player{}).Record()
	record.Target = 20
	d.Store.Save(record, store.Summary{})
	fromPage(t, atHome(d), 0, "opponents")
	if d.Press(widget.Enter); len(d.Notices()) != 1 {
		t.Errorf("the notices are %q", d.Notices())
	}
	if d.Press(widget.Ctrl | 'Z'); playing(t, d).Setup().ID != record.ID {
		t.Error("undo did not bring the match back")
	}
}

func TestAGamesPageContinuesTheFreeGameThatAChallengeDisplaced(t *testing.T) {
	d := atHome(screentest.New(t))
	fromPage(t, d, slideCard, "free play")
	d.Press(widget.Left, widget.Down, widget.Right, widget.Up)
	free := playing(t, d).Record()
	escape(d)
	clickOnCard(t, d, slideCard, "play")
	d.Press(widget.Up, widget.Down)
	d.Close()

	d = atHome(screentest.At(t, d.Files))
	fromPage(t, d, slideCard, "continue")
	if got := playing(t, d).Record(); got.ID != free.ID || !slices.Equal(got.Moves, free.Moves) {
		t.Errorf("continued %v, want %v", got.Moves, free.Moves)
	}
}

func TestContinueAfterARestart(t *testing.T) {
	d := atHome(screentest.New(t))
	d.Audit()
	fromPage(t, d, slideCard, "free play")
	d.Press(widget.Left, widget.Down, widget.Right, widget.Up)
	want := playing(t, d).Record()
	d.Close()

	d = atHome(screentest.At(t, d.Files))
	d.Audit()
	d.Press(widget.Enter)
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
	for _, path := range [][]string{
		{"friends"}, {"history"}, {"calendar"}, {"more", "settings"}, {"more", "scores"}, {"more", "editor"},
		{"game page", "opponents"}, {"game page", "levels"}, {"game page", "how to play"},
	} {
		for _, name := range path {
			d.Click(name)
		}
		if d.Depth() == 1 {
			t.Errorf("%v opens nothing", path)
		}
		for range 3 { // a screen may open with a dialog
			escape(d)
		}
		if d.Depth() != 1 {
			t.Fatalf("after %v, Escape leaves %d screens", path, d.Depth())
		}
	}
	d.Click("more")
	d.Audit()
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
