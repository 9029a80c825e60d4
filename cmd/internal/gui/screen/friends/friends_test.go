package friends_test

import (
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// player is one person's copy of the whole application.
type player struct {
	*screentest.Driver
	t testing.TB
}

func newPlayer(t testing.TB, name string) player {
	return start(t, screentest.New(t), name, launch.Request{})
}

func start(t testing.TB, d *screentest.Driver, name string, request launch.Request) player {
	t.Helper()
	d.Settings.Name, d.Settings.Animation = name, store.None
	a := app.App{Director: d.Director, UI: d.UI}
	if err := a.Start(request); err != nil {
		t.Fatal(err)
	}
	d.Root = a.Frame
	d.Settle()
	return player{d, t}
}

func (p player) paste(text string) {
	p.Clipboard.SetText(text)
	p.Press(widget.Ctrl | 'V')
	p.Settle()
}

func (p player) share() string {
	p.Press(widget.Ctrl | 'C')
	p.Settle()
	return p.Clipboard.Text()
}

func (p player) goHome() {
	for p.Depth() > 1 {
		p.Pop()
	}
	p.Settle()
}

func (p player) game() game.Record {
	p.t.Helper()
	s, ok := p.Top().(*play.Screen)
	if !ok {
		p.t.Fatalf("no game is on show, and the notices are %q", p.Notices())
	}
	return s.Session().Record()
}

func (p player) wantShown(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.Until(text+" among "+strings.Join(p.Texts(), "|"), func() bool { return p.Shows(text) })
	}
}

func (p player) wantNotice(part string) {
	p.t.Helper()
	if notices := p.Notices(); !slices.ContainsFunc(notices, func(n string) bool { return strings.Contains(n, part) }) {
		p.t.Errorf("no notice says %q: %q", part, notices)
	}
}

func open(t testing.TB, record game.Record) (*game.Session, catalog.Game) {
	t.Helper()
	session, g, err := catalog.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return session, g
}

func codeOf(t testing.TB, record game.Record, from string) string {
	t.Helper()
	session, g := open(t, record)
	return sharecode.Write(g.Rules, session, from)
}

func TestPasteTakesWhateverAPlayerMightSend(t *testing.T) {
	const record = `{"format": 1, "game": "2048", "seed": 7, "board": [". .", "2 2"], "moves": ["right"]}`
	p := newPlayer(t, "Kim")
	for text, name := range map[string]string{
		"look:\n```json\n" + record + "\n```":                                 "2048",
		"try " + codeOf(t, game.Record{Game: "match3", Seed: 5}, "") + "soon": "match3",
		"this one is hard 2x2c3s2:1,3,\n1,3 good luck":                        "drain",
		"one for Tetrad:\n2x2c3s2:1,3,1,3":                                    "drain",
		"how about\n16 . . .\n2 4 . .\n. . . .\n. . . 2\nany good?":           "2048",
		"```toml\ngame = 'drain'\ngoal = 'clear'\nboard = '1122'\n```":        "drain",
	} {
		p.goHome()
		if p.paste(text); p.game().Game != name {
			t.Errorf("%q opened %s", text, p.game().Game)
		}
	}
	p.paste("2345\n4561\n6114\n3451")
	p.Audit()
	if p.Click("match3"); p.game().Game != "match3" || p.game().Board[0] != "2 3 4 5" {
		t.Errorf("the chosen game is %+v", p.game())
	}
	p.paste("mesh = 'cubic'\nshape = 'box'\nsize = [7, 4, 1]")
	p.wantShown("28")
}

func TestAFieldTakesAPastedNameButNotACode(t *testing.T) {
	p := newPlayer(t, "")
	p.Click("friends")
	p.Audit()
	p.Click("your name")
	p.paste("Tetrad: Kim")
	p.paste("Your move! " + codeOf(t, match("m", "0,0,0"), ""))
	if id := p.game().ID; id != "m" || p.Settings.Name != "Tetrad: Kim" {
		t.Errorf("the match is %q, and the name %q", id, p.Settings.Name)
	}
}

func TestPasteSaysWhatItCouldNotRead(t *testing.T) {
	whole := codeOf(t, game.Record{Game: "drain", Seed: 5}, "")
	p := newPlayer(t, "Kim")
	for text, want := range map[string]string{
		" ":                              "no text on the clipboard",
		"see you at 8":                   "no code, game, board or challenge",
		whole[:len(whole)-3]:             "cut short or mistyped",
		`so {"format": 1, "game": 3} ok`: "game must be text",
		"2x2c3s2:1,3,1":                  "lists 3 cells",
		"16 3\n2 2":                      "not a power of two",
	} {
		p.paste(text)
		if p.wantNotice(want); p.Depth() != 1 || len(p.Notices()) != 1 {
			t.Errorf("%q opened a screen, or left an earlier answer among %q", text, p.Notices())
		}
	}
}

func FuzzPaste(f *testing.F) {
	for _, text := range []string{"1122\n2211", "2x2c3s2:1,3,1,3", "game='2048'\ngoal='tile'", "mesh='hex'", codeOf(f, match("m", "0,0,0"), "Sam")} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p := newPlayer(t, "Kim")
		if p.paste(text); p.Depth() == 1 && !p.HasDialog() && len(p.Notices()) == 0 {
			t.Error("nothing was opened and nothing was said")
		}
	})
}
