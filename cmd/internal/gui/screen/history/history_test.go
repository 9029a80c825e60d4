package history

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
)

// played returns a game with an ID after some moves, and its summary.
func played(tb testing.TB, name, id string, moves int) (game.Record, store.Summary) {
	tb.Helper()
	g, _ := catalog.Find(name)
	record := g.Defaults().Redealt(7)
	record.ID = id
	session, err := game.Open(g.Rules, record)
	for i := 0; i < moves && err == nil; i++ {
		_, err = session.Play(session.State().Moves()[0])
	}
	if err != nil {
		tb.Fatal(err)
	}
	return session.Record(), store.Summarise(store.BoardOf(session.Setup(), g.Rules), session)
}

func open(d *screentest.Driver) *page {
	p := New(d.Director).(*page)
	d.Open(p)
	return p
}

func TestAnEmptyHistoryLeadsBack(t *testing.T) {
	d := screentest.New(t)
	open(d)
	d.Audit()
	if d.Click("Choose a game"); d.Top() != nil {
		t.Error("the screen stays open")
	}
}

func TestCopyExportAndResume(t *testing.T) {
	d := screentest.New(t)
	record, summary := played(t, "drain", "old", 5)
	d.Store.Archive(record, summary)
	d.Store.Archive(played(t, "align", "new", 3))
	open(d)
	d.Audit()
	d.Press(widget.Down, widget.Ctrl|'C', widget.Ctrl|'E')
	exported, _ := fs.Glob(d.Files, "exports/drain*.json")
	if !strings.Contains(d.Clipboard.Text(), " tetrad:") || len(exported) != 1 {
		t.Errorf("copied %q and exported %v", d.Clipboard.Text(), exported)
	}
	d.Click("resume")
	if got := d.Top().(*play.Screen).Session().Record(); got.ID != "old" || !slices.Equal(got.Moves, record.Moves) {
		t.Errorf("resumed %s at %v", got.ID, got.Moves)
	}
}

func TestAResumedGameIsListedOnceAndNeverSetBack(t *testing.T) {
	d := screentest.New(t)
	d.Store.Archive(played(t, "2048", "same", 2))
	d.Store.Save(played(t, "2048", "same", 9))
	p := open(d)
	if d.Press(widget.Delete); len(p.listed) != 1 || !d.Shows("In progress") || d.HasDialog() {
		t.Errorf("the list shows %v", d.Texts())
	}
	d.Click("resume")
	if got := d.Top().(*play.Screen).Session().Played(); got != 9 {
		t.Errorf("resumed after %d moves", got)
	}
}

func TestAMatchIsListedWithItsPlayers(t *testing.T) {
	d := screentest.New(t)
	d.Store.Archive(played(t, "align", "match", 3))
	d.Store.Archive(played(t, "2048", "puzzle", 3))
	if open(d); !d.Shows("Amber v Sky") {
		t.Errorf("the list shows %v", d.Texts())
	}
}

func TestForgettingAsksFirst(t *testing.T) {
	d := screentest.New(t)
	d.Store.Archive(played(t, "2048", "kept", 2))
	d.Store.Archive(played(t, "2048", "unwanted", 2))
	open(d)
	if d.Press(widget.Delete, widget.Enter, widget.Delete, widget.Escape); len(d.Store.History()) != 2 || d.Depth() != 1 {
		t.Fatal("Enter or Escape did more than close the question")
	}
	d.Press(widget.Delete, widget.Tab, widget.Enter)
	if left := d.Store.History(); len(left) != 1 || left[0].ID != "kept" || !d.Shows("1 game") {
		t.Errorf("left %v", left)
	}
	if d.Press(widget.Delete, widget.Tab, widget.Enter); !d.Shows("No games yet") {
		t.Errorf("the screen shows %v", d.Texts())
	}
}

func TestALostFileIsNamed(t *testing.T) {
	d := screentest.New(t)
	d.Store.Archive(played(t, "2048", "lost", 2))
	d.Store.Flush()
	files, _ := fs.Glob(d.Files, "history/*.json")
	if err := d.Files.Update(func(tx storage.Tx) error { return tx.Remove(files[0]) }); err != nil {
		t.Fatal(err)
	}
	open(d)
	if d.Click("resume"); !strings.Contains(strings.Join(d.Notices(), ""), filepath.Base(files[0])) || d.Depth() != 1 {
		t.Errorf("the notices are %q", d.Notices())
	}
}

func TestALongListIsWalkedAndFiltered(t *testing.T) {
	d := screentest.New(t)
	d.Store.Archive(played(t, "drain", "oldest", 4))
	record, summary := played(t, "2048", "", 1)
	for i := range 40 {
		record.ID = fmt.Sprint(i)
		d.Store.Archive(record, summary)
	}
	p := open(d)
	d.Press(widget.End)
	if d.Settle(); p.picture.of.ID != "oldest" || !d.Shows("4 moves") || len(d.UI.Lines()) > 80 {
		t.Errorf("at the end, the picture is of %s, among %d lines", p.picture.of.ID, len(d.UI.Lines()))
	}
	if d.ClickText("Drain"); !d.Shows("1 game") {
		t.Error("the tab does not pick its game out")
	}
}

func TestReviewGetsTheChosenGame(t *testing.T) {
	d := screentest.New(t)
	d.Store.Archive(played(t, "2048", "chosen", 4))
	var got *game.Session
	d.Review = func(_ catalog.Game, session *game.Session) screen.Screen {
		got = session
		return New(d.Director)
	}
	open(d)
	d.Click("review")
	if d.Click("take help"); got == nil || got.Played() != 4 || d.Depth() != 2 {
		t.Errorf("the review got %+v", got)
	}
}

// finish plays a record's moves at a table, and then takes the last back.
func finish(t *testing.T, d *screentest.Driver, record game.Record) {
	t.Helper()
	g, _ := catalog.Find(record.Game)
	moves := record.Moves
	record.Moves = nil
	at, err := table.Start(g.Kind, record, table.Options{Files: d.Store, Seats: make([]table.Seat, g.Seats)})
	for i := 0; err == nil && i < len(moves); i++ {
		err = at.Play(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	at.Undo()
	at.Leave()
}

func TestAFinishedGameStaysSoAfterUndoAndAnOwnBoardHasNoDealNumber(t *testing.T) {
	d := screentest.New(t)
	finish(t, d, game.Record{Game: "drain", Seed: 227343, Board: []string{"122", "121"}, Moves: []game.Move{"1,0", "0,0"}})
	if p := open(d); len(p.listed) != 1 || !d.Shows("1,002") || d.Shows("In progress") || !d.Shows("Own board") {
		t.Errorf("the list shows %v", d.Texts())
	}
}

func TestALossIsListedFromThePlayersSideWithTheLevel(t *testing.T) {
	d := screentest.New(t)
	finish(t, d, game.Record{
		Game: "align", Target: 1, Players: []game.Player{{Computer: game.Hard}, {}},
		Moves: []game.Move{"0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,2,3", "3,0,0"},
	})
	open(d)
	if d.Audit(); !d.Shows("0–3") || !d.Shows("Lost") || !d.Shows("Level: Hard") {
		t.Errorf("the list shows %v", d.Texts())
	}
}

func TestAMatchGivenUpWhileAheadSaysSo(t *testing.T) {
	d := screentest.New(t)
	finish(t, d, game.Record{
		Game: "align", Target: 20, Players: []game.Player{{}, {Computer: game.Hard}},
		Moves: []game.Move{"0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,2,3", "3,0,0", "1,1,1", game.Resign},
	})
	open(d)
	if d.Audit(); !d.Shows("3–0") || !d.Shows("Resigned") {
		t.Errorf("the list shows %v", d.Texts())
	}
}

func BenchmarkFrameOfTenThousandGames(b *testing.B) {
	d := screentest.New(b)
	d.Store.Archive(played(b, "2048", "a", 20))
	p := open(d)
	p.all = slices.Repeat(p.all, 10_000)
	p.list()
	d.Settle()
	for b.Loop() {
		d.Send()
	}
}

func TestEnterContinuesAGameInProgress(t *testing.T) {
	d := screentest.New(t)
	d.Store.Save(played(t, "2048", "now", 9))
	open(d)
	d.Press(widget.Enter)
	if playing, ok := d.Top().(*play.Screen); !ok || playing.Session().Played() != 9 {
		t.Errorf("Enter leads to %T", d.Top())
	}
}

func TestAPuzzleIsListedByItsPackWithItsStars(t *testing.T) {
	d := screentest.New(t)
	g, _ := catalog.Find("align")
	packs := challenge.Builtin().Of("align")
	last := packs[len(packs)-1]
	record := last.Challenges[0].Record
	record.Moves = last.Challenges[0].Solution
	session, err := game.Open(g.Rules, record)
	if err != nil {
		t.Fatal(err)
	}
	summary := store.Summarise(store.BoardOf(session.Setup(), g.Rules), session)
	d.Store.Archive(session.Record(), summary)
	p := open(d)
	if !d.Shows(last.Name+" · Puzzle 1") || d.Shows("Lost") || p.listed[0].Stars != game.MaxStars {
		t.Errorf("%d stars, and %v", p.listed[0].Stars, d.Texts())
	}
	d.Audit()
}

func TestOnAPhoneATapOpensAGamesSheet(t *testing.T) {
	d := screentest.New(t)
	d.Store.Archive(played(t, "drain", "old", 5))
	d.Store.Archive(played(t, "align", "new", 3))
	d.UsePhone(360, 640)
	open(d)
	rows := slices.DeleteFunc(d.UI.Controls(), func(s widget.Spot) bool { return s.ID.Name != "entry" })
	d.Swipe(rows[1].Rect.Centre())
	d.AuditPhone()
	d.Tap("resume")
	if got := d.Top().(*play.Screen).Session().Record(); got.ID != "old" {
		t.Errorf("resumed %s", got.ID)
	}
}
