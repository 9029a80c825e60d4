//go:build linux

package main

import (
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

func TestFromTheMapThroughAWinToTheNextLevel(t *testing.T) {
	levels, home := challenge.Builtin().Of("match3")[0].Challenges, stillHome(t)
	d, model := startProgram(t, home), twin(t, t.TempDir(), nil)
	follow := func(id widget.ID) {
		at := spot(t, model, id).Rect.Centre()
		d.click(at)
		model.ClickAt(at)
		model.Settle()
	}
	follow(widget.ID{Name: "game page", Index: 2})
	follow(widget.ID{Name: "levels"})
	follow(widget.ID{Name: levels[0].ID()})

	// Each attempt has its own refills, so the moves are found as it goes.
	session, g, err := catalog.Open(d.awaitSave("match3"))
	if err != nil {
		t.Fatal(err)
	}
	adviser, board := g.NewAdviser(session.Setup()), session.State().(game.Puzzle).Board()
	for !session.Outcome().Won {
		if session.Over() {
			d.press("Return") // Try again
			session, _, _ = catalog.Open(d.awaitSave("match3"))
		}
		advice, _ := adviser.Advise(t.Context(), session.State(), game.Budget{Level: game.Max, Nodes: 2000})
		if _, err := session.Play(advice.Move); err != nil {
			t.Fatal(err)
		}
		cells := strings.Fields(string(advice.Move))
		d.drag(model.PieceAt(board, cells[0]), model.PieceAt(board, cells[1]))
		d.awaitSave("match3", session.Record().Moves...)
	}
	d.await("the next level", func() bool {
		if d.save("match3").Challenge.ID == levels[1].ID() {
			return true
		}
		d.press("Return")
		return false
	})
	d.await("the stars on disk", func() bool { return store.Open(disk.At(home), nil).Progress()[levels[0].ID()].Stars > 0 })
}

func spot(t *testing.T, d *screentest.Driver, id widget.ID) widget.Spot {
	t.Helper()
	for _, s := range d.UI.Spots() {
		if s.ID == id {
			return s
		}
	}
	t.Fatalf("no widget %v among %v", id, d.Texts())
	return widget.Spot{}
}
