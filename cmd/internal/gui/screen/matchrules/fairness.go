package matchrules

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	alignsearch "tetrad/game/align/search"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	testGames = 200
	// testTime cuts a test short on a board whose games are slow.
	testTime = 15 * time.Second
)

// Fairness says who wins a kind of match when the computer plays itself. It shows the figure
// that ships with the game or was kept from an earlier test, and runs a test on request. For a board
// that has no recommended set-up yet, and is to be played with one, it searches for that instead.
type Fairness struct {
	rules *Rules
	match game.Record
	about subject
	key   string

	// result is the figure, or during a test the games so far. It is final once known is true.
	result store.Fairness
	known  bool
	// shipped says that the figure comes with the game, from stronger play than a quick test's.
	shipped bool
	test    search.Job
	began   time.Time
	// done is the part of a search for a set-up that is behind it.
	done float64
}

// subject is what a figure depends on, in a form that is quick to compare.
type subject struct {
	board         *lattice.Lattice
	rule, opening string
	target        int
	seats         [2]int
	// unsearched says that the set-up is still to be found.
	unsearched bool
}

// Follow makes a board under some rules the match that is spoken of, with each seat's own target if it has one.
// If that is a change, it stops any test. The board may be nil.
func (f *Fairness) Follow(rules *Rules, board *lattice.Lattice, seatTargets [2]int) {
	match := rules.Match(board)
	about := subject{board, match.Rule, match.Opening, match.Target, seatTargets, board != nil && !rules.Custom() && !rules.adviceFor(board).measured}
	if about == f.about {
		return
	}
	f.Stop()
	match.Game, match.Players = "align", []game.Player{{Target: seatTargets[0]}, {Target: seatTargets[1]}}
	f.rules, f.match, f.about, f.result, f.known, f.shipped = rules, match, about, store.Fairness{}, false, false
	if board == nil || about.unsearched {
		return
	}
	if shipped, ok := alignsearch.KnownFairness(match); ok {
		f.result, f.known, f.shipped = summarise(shipped), true, true
		return
	}
	f.key = store.FairnessKey(match)
	f.result, f.known = rules.files.Fairness(f.key)
}

func summarise(r alignsearch.Result) store.Fairness {
	return store.Fairness{Games: r.Games, FirstWins: r.FirstWins, SecondWins: r.SecondWins, Draws: r.Draws, MeanMargin: r.MeanMargin}
}

// Running reports whether a test is under way.
func (f *Fairness) Running() bool { return f.test.Running() }

// Stop ends a test, and drops the games that it has played.
func (f *Fairness) Stop() {
	if f.Running() {
		f.result = store.Fairness{}
	}
	f.test.Stop()
}

// Judged reports whether there is a verdict, so that a test would add nothing.
func (f *Fairness) Judged() bool { return f.known && f.result.Games >= alignsearch.FewestGames }

// Button returns the button that Toggle belongs to.
func (f *Fairness) Button(c *widget.Context) widget.Button {
	if f.Running() {
		return widget.Button{Name: "fairness", Label: c.T("Stop")}
	}
	if f.about.unsearched {
		// Translators: a narrow button that searches for the fairest set-up of a board.
		return widget.Button{Name: "fairness", Label: c.T("verb|Find")}
	}
	return widget.Button{Name: "fairness", Label: c.T("verb|Test"), Disabled: f.Judged()}
}

// Toggle starts a test, on a board that has a line, or stops the one that is running.
func (f *Fairness) Toggle(c *widget.Context, d *screen.Director) {
	if f.Running() {
		f.Stop()
		return
	}
	f.result, f.known, f.began, f.done = store.Fairness{}, false, c.Now, 0
	request := search.Request{Kind: search.TestFairness, Record: search.Record(f.match), Games: testGames, Budget: game.Budget{Time: testTime}}
	if f.about.unsearched {
		request.Kind, request.Budget.Time = search.FindSetup, alignsearch.QuickSetupTime
	}
	// Progress is polled, not woken for: a frame for each game would take time from the games.
	f.test.Ask(d.Searcher, nil, request)
}

// Draw takes up what a test has found, and takes the verdict, with the shares of the games, from the top of a column.
func (f *Fairness) Draw(c *widget.Context, d *screen.Director, column *scene.Rect) {
	f.poll(c, d)
	title, ink := i18n.Phrase("Who wins on this board?"), c.Theme.Text
	switch {
	case f.known:
		title, ink = verdict(c.Theme, f.result)
	case f.Running() && f.about.unsearched:
		title = "Trying set-ups…"
	case f.Running():
		title = "The computer plays itself…"
	}
	parts.Line(c, column, c.T(title), widget.Strong, ink)
	switch {
	case f.result.Games > 0:
		drawShares(c, column, f.result)
		f.drawFooting(c, column)
	case f.known:
		parts.Line(c, column, c.T("No game ended in the time that a test may take."), widget.Caption, c.Theme.Muted)
	case f.about.unsearched:
		parts.Line(c, column, c.T("The computer can try set-ups, and keep the fairest."), widget.Caption, c.Theme.Muted)
	default:
		parts.Line(c, column, c.T("A test has the computer play both sides, and counts the wins."), widget.Caption, c.Theme.Muted)
	}
	column.CutTop(widget.Gap)
}

func (f *Fairness) poll(c *widget.Context, d *screen.Director) {
	const progressTick = 200 * time.Millisecond
	if result, ok := f.test.Poll(); result.Failure != "" {
		f.result = store.Fairness{}
		d.WarnOfSearch()
	} else if ok && f.take(result) {
		d.Sound.Play(sound.Hint, 0)
		c.Animate()
	}
	if f.Running() {
		c.WakeIn(progressTick)
	}
}

// take shows what has been found so far, and reports whether that is a verdict, which it keeps.
func (f *Fairness) take(found search.Result) bool {
	match := f.match
	if f.about.unsearched {
		match, found.Fairness = found.Setup.On(match), found.Setup.Strongest()
	}
	if f.result, f.known, f.done = summarise(found.Fairness), !f.Running(), found.Done; !f.Judged() {
		return false
	}
	f.rules.files.KeepFairness(store.FairnessKey(match), f.result)
	if f.about.unsearched {
		f.rules.adopt(match.Lattice, match.Rule, found.Setup)
	}
	return true
}

func (f *Fairness) drawFooting(c *widget.Context, column *scene.Rect) {
	games, margin := f.result.Games, i18n.Decimal("margin", f.result.MeanMargin, 1)
	switch {
	case f.Running():
		done := max(float32(games)/testGames, float32(c.Now.Sub(f.began))/float32(testTime))
		if f.about.unsearched {
			done = max(float32(f.done), float32(c.Now.Sub(f.began))/float32(alignsearch.QuickSetupTime))
		}
		c.Bar(scene.Around(column.CutTop(widget.Caption.Line()).Centre(), column.W, 5), done, c.Theme.Primary)
	case f.shipped:
		parts.Line(c, column, c.N("{n} strong game · margin {margin}", "{n} strong games · margin {margin}", games, margin), widget.Caption, c.Theme.Muted)
	default:
		// Translators: the margin is the mean difference between the two scores.
		parts.Line(c, column, c.N("{n} quick game · margin {margin}", "{n} quick games · margin {margin}", games, margin), widget.Caption, c.Theme.Muted)
	}
}

// drawShares keeps clear of amber and sky, since either may start.
func drawShares(c *widget.Context, column *scene.Rect, r store.Fairness) {
	bar, percent := column.CutTop(widget.Pad).Inset(0, 4), percentages(r)
	width, colours := bar.W, [...]scene.Colour{c.Theme.Text, c.Theme.Edge, c.Theme.Guide}
	for i, games := range [...]int{r.FirstWins, r.Draws, r.SecondWins} {
		if games > 0 {
			c.Fill(bar.CutLeft(width*float32(games)/float32(r.Games)).Inset(0.5, 0), 2, colours[i])
		}
	}
	// Translators: the shares of the games that the first player won, that were drawn, and that the second won.
	shares := [...]i18n.Phrase{"1st {share}", "Draw {share}", "2nd {share}"}
	text := func(i int) string { return c.T(shares[i], i18n.Percent("share", float64(percent[i])/100)) }
	if c.Width(text(0), widget.Caption)+c.Width(text(1), widget.Caption)+c.Width(text(2), widget.Caption)+widget.Pad > column.W {
		for i := range shares {
			parts.Line(c, column, text(i), widget.Caption, c.Theme.Text)
		}
		return
	}
	area := column.CutTop(widget.Caption.Line())
	area.CutLeft(c.Text(area, text(0), widget.Caption, c.Theme.Text))
	area.CutRight(c.TextRight(area, text(2), widget.Caption, c.Theme.Text))
	c.TextCentred(area.Inset(2, 0), text(1), widget.Caption, c.Theme.Muted)
}

// percentages returns the first player's wins, the draws and the second's. Rounding the running total makes them sum to 100.
func percentages(r store.Fairness) [3]int {
	rounded := func(games int) int { return (100*games + r.Games/2) / r.Games }
	first, notSecond := rounded(r.FirstWins), rounded(r.FirstWins+r.Draws)
	return [...]int{first, notSecond - first, 100 - notSecond}
}

// verdict puts a result in plain words. A side is favoured if it wins over five games to the other's three.
func verdict(t *widget.Theme, r store.Fairness) (i18n.Phrase, scene.Colour) {
	switch {
	case r.Games < alignsearch.FewestGames:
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
		return "Fair to both players", t.Good
	}
}
