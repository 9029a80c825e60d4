package play_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

const timed = `"game": "match3", "seed": 1, "mode": "timed", "time_limit": 30`

func TestTheMenuResignsAfterAsking(t *testing.T) {
	g := open(t, emptyCube+`, "moves": ["0,0,0"]`)
	g.Click("menu")
	g.Click("resign")
	g.Press(widget.Enter) // the safe answer
	g.wantMoves("0,0,0")
	g.Press('M', widget.Tab, widget.Enter)
	g.Click("resign")
	g.wantMoves("0,0,0", game.Resign)
	g.wantShown("Rematch")
	g.Audit()
}

func TestAClickBesideTheMenuOnlyClosesIt(t *testing.T) {
	g := open(t, emptyCube)
	at := g.sphere(3, 0, 3)
	g.Press('M')
	g.wantShown("Export the game")
	if g.ClickAt(at); g.Shows("Export the game") {
		t.Error("the menu stayed open")
	}
	g.wantMoves()
}

func TestAnIconSaysWhatItDoes(t *testing.T) {
	g := open(t, emptyCube)
	icon, _ := g.Find("Perspective")
	if g.Shows("Perspective") {
		t.Error("the tooltip shows unasked")
	}
	g.Hover(icon.Rect.Centre())
	g.wantShown("Perspective", "P")
}

func TestATimedBoardIsCoveredWheneverItsClockStands(t *testing.T) {
	d := screentest.New(t)
	s, err := play.New(d.Director, read(t, timed))
	if err != nil {
		t.Fatal(err)
	}
	g := playing{d, s, t}
	g.Push(s)
	g.Send()
	g.wantShown("Get ready", "3")
	g.KeepStill("the end of the countdown", func() bool { return !g.Shows("Get ready") })
	if elapsed := s.Session().Setup().Elapsed; elapsed > 0.1 {
		t.Errorf("the countdown took %v s from the clock", elapsed)
	}
	move := strings.Fields(string(s.Session().State().Moves()[0]))
	from, to := g.piece(move[0]), g.piece(move[1])

	g.Press(widget.Ctrl | 'P')
	g.wantShown("Paused")
	before := s.Session().Setup().Elapsed
	g.Drag(widget.LeftButton, from, to)
	if g.Pass(time.Minute); s.Session().Setup().Elapsed != before || s.Session().Played() > 0 {
		t.Error("the game went on while it was paused")
	}
	g.Press(widget.Ctrl | 'P')
	g.wantShown("Get ready")
	g.Press(widget.Enter)
	if g.Drag(widget.LeftButton, from, to); s.Session().Played() != 1 {
		t.Error("the game did not go on")
	}
	g.Send(widget.Event{Kind: widget.FocusLost})
	g.wantShown("Paused")
}

func TestANoticeCoversNoControlAndNoResult(t *testing.T) {
	warning := i18n.Msg("Cannot export the game: {error}", i18n.Err("error", errors.New(strings.Repeat("a/long/path ", 12))))
	for _, record := range []string{emptyCube, bricks + `, "moves": ["1,0", "0,0"]`} {
		for _, size := range [][2]int{{800, 600}, {1280, 720}} {
			g := open(t, record)
			g.Input.Width, g.Input.Height = size[0], size[1]
			g.Warn(warning)
			g.Settle()
			g.wantClearOfAll("a/long/path")
		}
	}
}

// wantClearOfAll checks that the lines which hold a text lie over no widget and no other line.
func (g playing) wantClearOfAll(text string) {
	g.t.Helper()
	var notice, others []scene.Rect
	for _, line := range g.UI.Lines() {
		if strings.Contains(line.Text, text) {
			notice = append(notice, line.Rect)
		} else {
			others = append(others, line.Rect)
		}
	}
	for _, spot := range g.UI.Spots() {
		others = append(others, spot.Rect)
	}
	if len(notice) == 0 {
		g.t.Errorf("no notice among %v", g.Texts())
	}
	for _, line := range notice {
		for _, other := range others {
			if shared := line.Intersect(other); shared.W > 0 && shared.H > 0 {
				g.t.Errorf("in a window of %v the notice covers %v", g.UI.Bounds, other)
			}
		}
	}
}

func TestBeatingARungOffersTheNext(t *testing.T) {
	g := open(t, nearlyWon+`, "players": [{}, {"computer": "easy", "rung": 1}]`)
	g.ClickAt(g.sphere(3, 0, 0))
	g.Settle()
	g.Audit()
	if g.Click("Next opponent"); g.Session().Setup().Players[0].Rung != 2 {
		t.Errorf("the next match seats %+v", g.Session().Setup().Players)
	}
}

func TestDrainEndsWithAPar(t *testing.T) {
	g := open(t, bricks+`, "moves": ["0,0", "0,0"]`)
	g.KeepStill("the par", func() bool { return g.Shows("Par 1,002") })
	g.Audit()
}
