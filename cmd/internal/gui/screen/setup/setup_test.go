package setup

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice"
)

const longName = "Огромный κύβος très très long, avec un nom sans fin"

func open(t *testing.T, d *screentest.Driver, name string) *screentest.Driver {
	t.Helper()
	g, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	d.Push(New(d.Director, g))
	settle(d)
	return d
}

// started presses Start, and returns the game if one began.
func started(d *screentest.Driver) (game.Record, bool) {
	d.Click("Start")
	if table, ok := d.Top().(*play.Screen); ok {
		return table.Session().Setup(), true
	}
	return game.Record{}, false
}

func focus(d *screentest.Driver, id widget.ID) {
	d.UI.Focus(id)
	d.UI.UseKeyboard()
	d.Settle()
}

func chooseTile(d *screentest.Driver, index int) {
	focus(d, widget.ID{Name: "tile", Index: index})
	d.Press(widget.Enter)
	settle(d)
}

// settle waits for the files that are being loaded too.
func settle(d *screentest.Driver) {
	d.Send()
	d.Until("the screen to rest", func() bool { return d.Wait > 0 })
}

func writeLattice(t *testing.T, d *screentest.Driver, name, text string) {
	t.Helper()
	d.Put("lattices/"+name+".toml", "mesh = 'cubic'\nshape = 'box'\n"+text)
}

func TestEveryOfferFitsStartsAndIsRemembered(t *testing.T) {
	for _, g := range catalog.All() {
		if g.OnLattice {
			continue
		}
		d := screentest.New(t)
		for i, want := range g.Offers() {
			chooseTile(open(t, d, g.Name), i)
			d.Audit()
			if got, _ := started(open(t, d, g.Name)); got.Mesh != want.Mesh || got.Size != want.Size || got.Colours != want.Colours {
				t.Errorf("%s: offer %d starts %v %v in %d colours", g.Name, i, got.Mesh, got.Size, got.Colours)
			}
		}
	}
}

func TestKnobsAndASharedDeal(t *testing.T) {
	d := open(t, screentest.New(t), "match3")
	d.ClickText("Timed")
	d.ClickText("Off")
	focus(d, widget.ID{Name: "Width"})
	d.Press(widget.Left, widget.Left)
	d.Click("Deal number")
	d.Type("47x")
	if _, ok := started(d); ok {
		t.Fatal("a deal number with a letter starts a game")
	}
	d.Audit()
	d.Click("Deal number")
	d.Press(widget.Ctrl | 'A')
	d.Type(" 4711")
	if got, _ := started(d); got.Seed != 4711 || got.Size.W != 6 || got.TimeLimit == 0 || got.Specials {
		t.Errorf("started %+v", got)
	}
	d.Close()

	d = open(t, screentest.At(t, d.Files), "match3")
	d.ClickText("Endless")
	if got, _ := started(d); got.Size.W != 6 || got.Specials || got.TimeLimit != 0 {
		t.Errorf("next time it starts %+v", got)
	}
}

func TestAMatchKeepsItsPlayersAndTheirColours(t *testing.T) {
	d := open(t, screentest.New(t), "align")
	d.Click("Amber name")
	d.Type(longName)
	d.ClickText("Custom")
	d.ClickText("First line")
	d.ClickText("Plain")
	chooseTile(d, slices.IndexFunc(d.Top().(*matchForm).boards, func(b *board) bool { return b.file.Name == "cube-4" }))
	focus(d, widget.ID{Name: "Sky opponent"})
	d.Press(widget.Right, widget.Right)
	d.ClickText("Vega") // starts
	d.Press(widget.Escape)
	d.Close()

	d = open(t, screentest.At(t, d.Files), "align")
	d.Audit(longName)
	got, _ := started(d)
	want := []game.Player{{Name: "Vega", Colour: 2, Rung: 3, Computer: search.LevelOf(3)}, {Name: longName, Colour: 1}}
	if !slices.Equal(got.Players, want) || got.Target != 1 || got.Opening != "" || got.Lattice.Name() != "cube-4" {
		t.Errorf("started %+v", got)
	}
}

func TestAHandicapFollowsItsPlayerThroughARandomStart(t *testing.T) {
	d := open(t, screentest.New(t), "align")
	d.ClickText("Custom")
	d.Click("Handicap")
	focus(d, widget.ID{Name: "Amber target"})
	d.Press(widget.Left, widget.Left)
	d.ClickText("Random")
	d.Audit()
	starters := map[int]bool{}
	for try := 0; len(starters) < 2; try++ {
		got, _ := started(d)
		for _, player := range got.Players {
			if want := [...]int{1: 18, 2: 0}[player.Colour]; player.Target != want || got.Target != 20 || got.Opening != align.SwapOpening {
				t.Fatalf("started %+v", got)
			}
		}
		if starters[got.Players[0].Colour] = true; try == 40 {
			t.Fatal("the same player always starts")
		}
		open(t, d, "align")
	}
}

func TestTheFairnessFigureIsThatOfTheChosenOpening(t *testing.T) {
	d := screentest.New(t)
	writeLattice(t, d, "mine", "size = [4, 4, 1]")
	chooseTile(open(t, d, "align"), len(lattice.BuiltinNames()))
	d.ClickText("Custom")
	d.Click("fairness")
	d.Until("the verdict", func() bool { return d.Shows("Mostly draws") })
	if d.ClickText("Plain"); d.Shows("Mostly draws") {
		t.Error("the swap's figure is shown for the plain opening")
	}
	if d.ClickText("Swap"); !d.Shows("Mostly draws") {
		t.Error("the figure was not kept")
	}
}

func TestTheSetUpIsTheRecommendedOneUntilItIsCustom(t *testing.T) {
	d := screentest.New(t)
	for _, rule := range []string{"", align.FollowRule} {
		if open(t, d, "align"); rule != "" {
			d.ClickText("Follow")
		}
		got, _ := started(d)
		if want, _ := search.Recommended(got.Lattice, rule); got.Rule != rule || got.Target != want.Target || got.Opening != want.Opening || !want.Fair() {
			t.Errorf("started %+v, want %+v", got, want)
		}
	}
	open(t, d, "align").ClickText("Custom")
	if got, _ := started(d); got.Target != 20 || got.Rule != align.FollowRule {
		t.Errorf("the custom set-up starts %+v", got)
	}
}

func TestAnUnfairBoardComesLateAndSaysSo(t *testing.T) {
	const warning = "No fair set-up is known for this board under this rule."
	d := open(t, screentest.New(t), "align")
	at := slices.IndexFunc(d.Top().(*matchForm).boards, func(b *board) bool { return b.file.Name == "kepler" })
	warned := func() bool { return strings.Contains(strings.Join(d.Texts(), " "), warning) }
	if chooseTile(d, 0); warned() || at < len(lattice.BuiltinNames())-3 {
		t.Errorf("kepler is at %d, and the first board says %q", at, d.Texts())
	}
	if chooseTile(d, at); !warned() {
		t.Errorf("kepler says %q", d.Texts())
	}
	d.AuditLanguages()
}

func TestASetUpIsFoundAndKeptForAnOwnBoard(t *testing.T) {
	d := screentest.New(t)
	writeLattice(t, d, "mine", "size = [4, 4, 1]\nalign = 3")
	chooseTile(open(t, d, "align"), len(lattice.BuiltinNames()))
	d.AuditLanguages()
	d.ClickText("Find")
	m := d.Top().(*matchForm)
	d.Until("the search", func() bool { return m.fairness.Judged() })
	kept, ok := d.Store.Fairness(store.SetupKey(m.playable(), ""))
	d.Press(widget.Escape)
	if got, _ := started(open(t, d, "align")); !ok || kept.Games < 100 || got.Target != kept.Target || got.Opening != kept.Opening {
		t.Errorf("it kept %+v, and started %+v", kept, got)
	}
}

func TestTheGalleryLoadsOnlyWhatIsShown(t *testing.T) {
	const files = 40
	d, own := screentest.New(t), len(lattice.BuiltinNames())
	for i := range files {
		writeLattice(t, d, fmt.Sprintf("board-%02d", i), "size = [5, 5, 4]")
	}
	m := open(t, d, "align").Top().(*matchForm)
	studied := func() (count int) {
		for _, b := range m.boards[own:] {
			if count += int(widget.OneIf(b.studied)); b.file.Lattice != nil {
				t.Errorf("%s is held in memory", b.title)
			}
		}
		return count
	}
	if len(m.boards) != own+files || studied() > 0 {
		t.Errorf("of %d boards, %d that are out of view were loaded", len(m.boards), studied())
	}
	if chooseTile(d, own+files-1); studied() < 6 || studied() > files/2 || m.playable() == nil {
		t.Errorf("%d were loaded to show the last", studied())
	}
}

func TestOwnLattices(t *testing.T) {
	d, own := screentest.New(t), len(lattice.BuiltinNames())
	writeLattice(t, d, "a-broken", "size = 'large'")
	writeLattice(t, d, "b-tiny", "size = [2, 2, 2]")
	writeLattice(t, d, "cube-5", "size = [4, 4, 1]")
	writeLattice(t, d, "huge", "size = [24, 24, 24]\nname = '"+longName+"'")
	open(t, d, "align")

	for i, reason := range []string{"line 3", "No line of 4"} {
		chooseTile(d, own+i)
		d.Audit(longName)
		told := slices.ContainsFunc(d.UI.Lines(), func(l widget.Line) bool { return strings.Contains(l.Text, reason) })
		if _, ok := started(d); ok || !told {
			t.Errorf("board %d: started is %v, and the screen says %v", i, ok, d.UI.Lines())
		}
	}
	chooseTile(d, own+3)
	d.Audit(longName)
	spheres := 0
	for _, stage := range d.UI.Scene.Stages {
		spheres += len(stage.Spheres)
	}
	if spheres > 3000 {
		t.Errorf("the gallery draws %d spheres", spheres)
	}

	// One that shares a built-in's name is told from it, even after its file has gone.
	chooseTile(d, own+2)
	d.Press(widget.Escape)
	for range 2 {
		if got, _ := started(open(t, d, "align")); got.Lattice.Len() != 16 {
			t.Errorf("the board has %d cells", got.Lattice.Len())
		}
		for _, file := range d.Store.ListLattices() {
			if _, err := file.Delete(); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAnEditedBoardIsReadAgain(t *testing.T) {
	d := screentest.New(t)
	writeLattice(t, d, "mine", "size = [4, 4, 1]")
	chooseTile(open(t, d, "align"), len(lattice.BuiltinNames()))
	if d.Click("Edit"); d.Depth() != 2 {
		t.Fatal("the editor does not open")
	}
	writeLattice(t, d, "mine", "size = [4, 4, 2]")
	d.Pop()
	settle(d)
	if got, _ := started(d); got.Lattice.Len() != 32 {
		t.Errorf("the board has %d cells", got.Lattice.Len())
	}
}

func TestASetUpThatTheRulesRefuseGivesWayToTheDefaults(t *testing.T) {
	d := screentest.New(t)
	d.Store.SetSetup(game.Record{Game: "drain", Colours: 99})
	if got, _ := started(open(t, d, "drain")); got.Colours != 5 {
		t.Errorf("started in %d colours", got.Colours)
	}
}

func TestPresetsStartAndTheUsualBoardIsMedium(t *testing.T) {
	for _, g := range catalog.All() {
		for _, offer := range g.Offers() {
			if g.OnLattice || g.Knobs(offer)[0].Label != "Difficulty" {
				continue
			}
			if got := g.Knobs(offer)[0].Value; got != 1 {
				t.Errorf("%s %v is preset %d", g.Name, offer.Size, got)
			}
			for preset := range 3 {
				g.Knobs(offer)[0].Set(&offer, preset)
				if _, _, err := g.Rules(offer); err != nil || g.Knobs(offer)[0].Value != preset {
					t.Errorf("%s, preset %d: %v", g.Name, preset, err)
				}
			}
		}
	}

	d := open(t, screentest.New(t), "2048")
	if d.ClickText("Hard"); !d.Shows("On this board, make the 256 tile to win.") {
		t.Errorf("the screen says %v", d.UI.Lines())
	}
	if got, _ := started(d); got.Size.W != 3 {
		t.Errorf("Hard starts %v", got.Size)
	}
}
