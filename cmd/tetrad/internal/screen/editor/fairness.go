package editor

import (
	"context"
	"time"

	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/game/align/search"
	"tetrad/render/scene"
)

const (
	fairnessHeight = 104
	testGames      = 200
	// testTime cuts a test short on a board whose games are slow.
	testTime = 8 * time.Second
	// fewestGames is the least from which a verdict is drawn.
	fewestGames = 20
)

// fairness is a test by self-play, off the drawing thread.
type fairness struct {
	cancel context.CancelFunc
	answer chan search.Result
	began  time.Time
	target int
	result *search.Result
}

func (f *fairness) running() bool { return f.answer != nil }

func (f *fairness) start(match game.Record, now time.Time, wake func()) {
	f.forget()
	ctx, cancel := context.WithTimeout(context.Background(), testTime)
	answer := make(chan search.Result, 1)
	f.cancel, f.answer, f.began, f.target = cancel, answer, now, match.Target
	go func() {
		// The board has a line, so the only error is running out of time, which leaves the games that were finished.
		result, _ := search.Fairness(ctx, match.Lattice, match.Target, testGames)
		answer <- result
		wake()
	}()
}

func (f *fairness) stop() {
	if f.running() {
		f.cancel()
	}
	f.answer = nil
}

func (f *fairness) forget() {
	f.stop()
	f.result = nil
}

func (e *editor) frameFairness(c *ui.Context, card scene.Rect) {
	f := &e.fairness
	select {
	case result := <-f.answer:
		f.stop()
		f.result = &result
		e.d.Sound.Play(sound.Hint, 0)
	default:
	}
	c.Panel(card)
	card = card.Inset(cardPad, ui.Gap+2)
	if f.result != nil {
		drawFairness(c, card, *f.result, f.target)
		return
	}

	button := ui.Button{ID: ui.ID{Name: "fairness"}, Label: "Test fairness", Key: 'T'}
	place := card.CutBottom(controlHeight(c))
	if f.running() {
		const progressTick = 250 * time.Millisecond // more frames would only take time from the games
		button.Label = "Stop"
		c.Text(card.CutTop(ui.Body.Line()), "The computer is playing itself", ui.Caption, c.Theme.Text)
		c.Bar(scene.Around(card.Centre(), card.W, 5), float32(c.Now.Sub(f.began))/float32(testTime), c.Theme.Primary)
		c.WakeIn(progressTick)
	} else {
		c.Paragraph(card, "Is it fair? The computer can play it against itself to find out.", ui.Caption, c.Theme.Muted)
	}
	switch pressed := c.Button(place, button); {
	case pressed && f.running():
		f.forget()
	case pressed:
		if match, ok := e.match(); ok {
			f.start(match, c.Now, e.d.Wake)
		}
	}
}

func drawFairness(c *ui.Context, card scene.Rect, r search.Result, target int) {
	text, ink := verdict(c.Theme, r)
	c.Text(card.CutTop(ui.Strong.Line()), text, ui.Strong, ink)
	if r.Games == 0 {
		c.Paragraph(card, "No game ended in the time that a test may take.", ui.Caption, c.Theme.Muted)
		return
	}
	rule := c.Format(" to %d", target)
	if target == 0 {
		rule = ""
	}
	tenths := int(r.MeanMargin*10 + 0.5)
	footing := c.Join(c.Count(r.Games, "game"), rule, c.Format(" · mean margin %d.%d", tenths/10, tenths%10))
	c.Text(card.CutBottom(ui.Caption.Line()), footing, c.Largest(footing, card.W, ui.Caption, small), c.Theme.Muted)

	card.CutTop(ui.Gap)
	bar := card.CutTop(ui.Gap)
	width, colours := bar.W, [...]scene.Colour{c.Theme.Players[0], c.Theme.Muted, c.Theme.Players[1]}
	percent := percentages(r)
	for i, games := range [...]int{r.FirstWins, r.Draws, r.SecondWins} {
		if games > 0 {
			c.Fill(bar.CutLeft(width*float32(games)/float32(r.Games)).Inset(0.5, 0), 2, colours[i])
		}
	}
	first := c.Text(card, c.Format("First %d%%", percent[0]), ui.Caption, c.Theme.PlayerText[0])
	card.CutLeft(first)
	card.CutRight(c.TextRight(card, c.Format("Second %d%%", percent[2]), ui.Caption, c.Theme.PlayerText[1]))
	draws := c.Format("Draw %d%%", percent[1])
	c.TextCentred(card, draws, c.Largest(draws, card.W, ui.Caption, small), c.Theme.Muted)
}

// percentages returns the first player's wins, the draws and the second's. Rounding the running total makes them sum to 100.
func percentages(r search.Result) [3]int {
	rounded := func(games int) int { return (100*games + r.Games/2) / r.Games }
	first, notSecond := rounded(r.FirstWins), rounded(r.FirstWins+r.Draws)
	return [...]int{first, notSecond - first, 100 - notSecond}
}

// verdict puts a result in plain words. A side is favoured if it wins over five games to the other's three.
func verdict(t *ui.Theme, r search.Result) (string, scene.Colour) {
	switch {
	case r.Games < fewestGames:
		return "Too large to judge quickly", t.Muted
	case 2*r.Draws >= r.Games:
		return "Mostly draws", t.Danger
	case 3*r.FirstWins > 5*r.SecondWins:
		return "Favours the first player", t.Accent
	case 3*r.SecondWins > 5*r.FirstWins:
		return "Favours the second player", t.Accent
	case 4*r.Draws >= r.Games:
		return "Fair, but often drawn", t.Accent
	default:
		return "A fair board", t.Good
	}
}
