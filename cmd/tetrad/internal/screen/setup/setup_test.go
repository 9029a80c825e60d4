package setup

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/screen/screentest"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/lattice"
)

const longName = "Огромный κύβος très très long, avec un nom sans fin"

func open(t *testing.T, d *screentest.Driver, name string) *screentest.Driver {
	t.Helper()
	g, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	d.Open(New(d.Director, g))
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

func focus(d *screentest.Driver, id ui.ID) {
	d.UI.Focus(id)
	d.UI.UseKeyboard()
	d.Settle()
}

func chooseTile(d *screentest.Driver, index int) {
	focus(d, ui.ID{Name: "tile", Index: index})
	d.Press(ui.Enter)
	d.Settle()
}

func writeLattice(t *testing.T, d *screentest.Driver, name, text string) {
	t.Helper()
	if err := os.MkdirAll(d.Store.LatticeDir(), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(d.Store.LatticeDir(), name+".toml"), []byte("mesh = 'cubic'\nshape = 'box'\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryOfferFitsStartsAndIsRemembered(t *testing.T) {
	for _, g := range catalog.All() {
		if g.Takes("lattice") {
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
	focus(d, ui.ID{Name: "Width"})
	d.Press(ui.Left, ui.Left)
	d.Click("Deal number")
	d.Type("47x")
	if _, ok := started(d); ok {
		t.Fatal("a deal number with a letter starts a game")
	}
	d.Audit()
	d.Click("Deal number")
	d.Press(ui.Ctrl | 'A')
	d.Type(" 4711")
	if got, _ := started(d); got.Seed != 4711 || got.Size.W != 6 || got.TimeLimit == 0 || got.Specials {
		t.Errorf("started %+v", got)
	}
	d.Close()

	d = open(t, screentest.At(t, d.Dir), "match3")
	d.ClickText("Endless")
	if got, _ := started(d); got.Size.W != 6 || got.Specials || got.TimeLimit != 0 {
		t.Errorf("next time it starts %+v", got)
	}
}

func TestAMatchKeepsItsPlayersAndTheirColours(t *testing.T) {
	d := open(t, screentest.New(t), "align")
	d.Click("Sky name")
	d.Type(longName)
	d.ClickText("First line")
	d.ClickText("Hard")
	d.ClickText("Cube 4")
	focus(d, ui.ID{Name: "Sky level"})
	d.Press(ui.Left)
	focus(d, ui.ID{Name: "Starts"})
	d.Press(ui.Right)
	d.Press(ui.Escape)
	d.Close()

	d = open(t, screentest.At(t, d.Dir), "align")
	d.Audit(longName)
	got, _ := started(d)
	want := []game.Player{{Name: longName, Colour: 2}, {Name: "Amber", Colour: 1, Computer: game.Hard}}
	if !slices.Equal(got.Players, want) || got.Target != 1 || got.Lattice.Name() != "cube-4" {
		t.Errorf("started %+v", got)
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
		told := slices.ContainsFunc(d.UI.Lines(), func(l ui.Line) bool { return strings.Contains(l.Text, reason) })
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
	d.Press(ui.Escape)
	for range 2 {
		if got, _ := started(open(t, d, "align")); got.Lattice.Len() != 16 {
			t.Errorf("the board has %d cells", got.Lattice.Len())
		}
		if err := os.RemoveAll(d.Store.LatticeDir()); err != nil {
			t.Fatal(err)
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
	d.Settle()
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
