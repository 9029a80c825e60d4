package levels

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
)

func open(t *testing.T, d *screentest.Driver, name string) catalog.Game {
	t.Helper()
	g, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	d.Open(New(d.Director, g))
	return g
}

func playingID(d *screentest.Driver) string {
	if s, ok := d.Top().(*play.Screen); ok {
		return s.Session().Setup().Challenge.ID
	}
	return ""
}

func TestTheMapOpensWhereThePlayerHasGotToAndNoFurther(t *testing.T) {
	d, chapters := screentest.New(t), challenge.Builtin().Of("match3")
	for _, level := range append(slices.Clone(chapters[0].Challenges), chapters[1].Challenges[0]) {
		d.Store.AddAttempt(store.Attempt{Challenge: level.ID(), Stars: 2, Score: 4200})
	}
	open(t, d, "match3")
	if d.Click(chapters[1].Challenges[2].ID()); playingID(d) != "" || !d.Shows("Pass the level before it") {
		t.Fatalf("a locked level leads to %v", d.Texts())
	}
	if d.Press(widget.Enter); playingID(d) != chapters[1].Challenges[1].ID() {
		t.Fatalf("Enter starts %q", playingID(d))
	}
	d.Press(widget.Escape, widget.PageUp)
	d.Audit()
	if d.Click(chapters[0].Challenges[3].ID()); playingID(d) != chapters[0].Challenges[3].ID() {
		t.Errorf("a passed level starts %q", playingID(d))
	}
}

func TestOwnPacksAreListedAndABadOneHidesNoOther(t *testing.T) {
	d := screentest.New(t)
	for name, text := range map[string]string{
		"good.toml": "game = 'drain'\npack = 'Mine'\nid = 'mine-1'\nname = 'Pair'\ngoal = 'clear'\nboard = '1 1'",
		"bad.toml":  "game = 'drain'\ngoal = clear",
	} {
		d.Put("challenges/"+name, text)
	}
	d.Store.AddAttempt(store.Attempt{Challenge: "mine-1", Stars: 2})
	g := open(t, d, "drain")
	if notices := d.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "bad.toml") {
		t.Errorf("the notices are %q", notices)
	}
	d.Open(Own(d.Director, g, ""))
	if d.Pass(time.Minute); !d.Shows("Mine") || !d.Shows("2 / 3") || !d.Shows("Clear the board") {
		t.Errorf("the screen shows %v", d.Texts())
	}
	if d.Click("play"); playingID(d) != "mine-1" {
		t.Errorf("Play starts %q", playingID(d))
	}
}

func TestEveryGamesScreenHolds(t *testing.T) {
	for _, name := range games.Names() {
		d := screentest.New(t)
		open(t, d, name)
		d.Audit()
	}
}

func TestAFirstTapShowsALevelAndASecondPlaysIt(t *testing.T) {
	d := screentest.New(t)
	d.UsePhone(360, 640)
	level := d.Course(open(t, d, "drain")).Levels[2]
	if d.Tap(level.ID()); playingID(d) != "" || !d.Shows(level.Record.Challenge.Name) {
		t.Fatalf("the first tap leads to %v", d.Texts())
	}
	if d.Tap(level.ID()); playingID(d) != level.ID() {
		t.Errorf("the second tap starts %q", playingID(d))
	}
}

func TestOnAPhoneThePlayersPlaceOnTheMapIsInSight(t *testing.T) {
	d := screentest.New(t)
	d.UsePhone(360, 640)
	first := d.Course(open(t, d, "match3")).Levels[0]
	for _, size := range [][2]int{{360, 640}, {844, 390}} {
		d.UsePhone(size[0], size[1])
		if stop, _ := d.Find(first.ID()); !stop.InSight() {
			t.Errorf("at %v the first level is at %v", size, stop.Rect)
		}
	}
}
