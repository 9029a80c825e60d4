package play

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/rating"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	// A banner below wideBanner puts its buttons under its words.
	wideBanner = 860
	// starTime is how long each star takes to pop in, in seconds.
	starTime = 0.3
)

var onwardID = widget.ID{Name: "onward"}

// banner follows a game's last animation, or a win on the way.
type banner struct {
	shown bool
	// checked says that this position has been looked at for a banner.
	checked bool
	// celebrated says that the game's win has had its banner.
	celebrated bool
	// focused says that its first button has been given the keyboard.
	focused            bool
	newBest, beatRival bool
	confetti           confetti
	colour             scene.Colour
	// card is the banner's form in the middle of the board, and daily is nil unless a daily has ended.
	card  card
	daily *dailyVerdict
	// ratings is nil unless this end has changed the player's rating.
	ratings rating.History
	// starAge runs while the stars pop in, and starsHeard counts their sounds.
	starAge    float32
	starsHeard int
}

// report is what a banner says.
type report struct {
	view.Verdict
	// remark stands beside the title.
	remark    string
	remarkInk scene.Colour
	// stars are shown if hasStars.
	stars    int
	hasStars bool
	// closeness, if positive, is the share of a missed goal that was reached.
	closeness float32
}

// choice is a button of the banner.
type choice struct {
	name  string
	label i18n.Phrase
	// do is nil for a button that must wait.
	do func(*Screen, *widget.Context)
}

var (
	keepGoing    = choice{"keep going", "Keep going", func(s *Screen, _ *widget.Context) { s.banner.shown = false }}
	newDeal      = choice{"new deal", "New deal", (*Screen).again}
	rematch      = choice{"rematch", "Rematch", (*Screen).again}
	nextOpponent = choice{"next opponent", "Next opponent", (*Screen).climb}
	reviewGame   = choice{"review", "Review", (*Screen).review}
	shareResult  = choice{"share result", "Share", (*Screen).share}
	goHome       = choice{"leave", "screen|Home", func(s *Screen, _ *widget.Context) { s.Director.Pop() }}
	goBack       = choice{"leave", "Back", goHome.do}
)

func (s *Screen) watchForEnd(c *widget.Context) {
	b, over := &s.banner, s.table.Over()
	if b.checked && (b.shown || !over) || s.View.Busy() {
		return
	}
	won := s.table.Outcome().Won
	newWin := won && !b.celebrated && s.table.Touched()
	b.checked, b.celebrated, b.shown = true, won, over || newWin && !s.table.Watching()
	if !b.shown {
		return
	}
	s.View.Annotate(view.Marks{}) // time may run out on a hint
	b.newBest, b.beatRival = over && s.table.NewBest(), s.beatsRival()
	b.daily = s.readDaily(c.Now)
	b.ratings = s.newRatings()
	s.mode.ended()
	c.Animate()
	switch {
	case newWin:
		s.Director.Sound.Play(sound.Win, 0)
		b.confetti = confetti{thrown: true}
	case s.table.Touched():
		s.Director.Sound.Play(sound.End, 0)
	}
}

func bannerHeight(area scene.Rect) float32 {
	if area.W < wideBanner {
		return 148
	}
	return 100
}

// frameBanner slides up under the board, which stays in view.
func (s *Screen) frameBanner(c *widget.Context, r scene.Rect) {
	const buttonWidth = 144
	narrow, said, choices := r.W < wideBanner, s.fullReport(c), s.choiceButtons(c)
	r.H = bannerHeight(r)
	s.paintBanner(c, r, &said)
	r = r.Inset(widget.Margin-4, widget.Pad-4)
	count := len(choices)
	for count > 0 && choices[count-1].Name == "" {
		count--
	}
	var buttons scene.Rect
	if narrow {
		buttons = r.CutBottom(c.Row + 2)
		r.CutBottom(widget.Gap)
	} else {
		width := float32(count) * buttonWidth
		buttons = scene.Around(r.CutRight(width).Centre(), width, c.Row+6)
		r.CutRight(widget.Pad)
	}
	s.drawReport(c, r, &said)
	s.focusBanner(c)
	for i, button := range choices[:count] {
		if c.Button(buttons.Column(i, count, widget.Gap), button) {
			s.choose(c, button.Name)
		}
	}
}

func (s *Screen) paintBanner(c *widget.Context, r scene.Rect, said *report) {
	s.banner.colour = cmp.Or(said.Colour, c.Theme.Muted.Mix(c.Theme.Accent, widget.OneIf(s.table.Outcome().Won)))
	c.Panel(r)
	c.Outline(r, widget.Corner+2, 2, s.banner.colour)
}

// drawBanner takes a compact layout's banner from the top of a column.
func (s *Screen) drawBanner(c *widget.Context, column *scene.Rect) {
	const starSize, barHeight = 38, 14
	said, width := s.fullReport(c), column.W-2*widget.Corner
	style := c.Largest(said.Title, width, widget.Title, widget.Heading)
	stars, bar := starSize*widget.OneIf(said.hasStars), barHeight*widget.OneIf(said.closeness > 0)
	title, remark, detail := c.TextHeight(said.Title, style, width), c.TextHeight(said.remark, widget.Strong, width), c.TextHeight(said.Detail, widget.Caption, width)
	card := widget.Take(column, stars+title+remark+detail+bar+2*widget.Corner)
	s.paintBanner(c, card, &said)
	card = card.Inset(widget.Corner, widget.Corner)
	if said.hasStars {
		s.drawStars(c, card.CutTop(stars).Centre(), starSize, said.stars)
	}
	c.TextCentred(card.CutTop(title), said.Title, style, c.Theme.Text)
	c.TextCentred(card.CutTop(remark), said.remark, widget.Strong, said.remarkInk)
	c.TextCentred(card.CutTop(detail), said.Detail, widget.Caption, c.Theme.Muted)
	if bar > 0 {
		c.Bar(scene.Around(card.Centre(), min(card.W, 240), 6), said.closeness, c.Theme.Primary)
	}
}

func (s *Screen) choiceButtons(c *widget.Context) (buttons [3]widget.Button) {
	for i, choice := range s.mode.choices(s.leave()) {
		buttons[i] = widget.Button{Name: choice.name, Label: c.T(choice.label), Disabled: choice.do == nil}
	}
	buttons[0].ID, buttons[0].Primary = onwardID, true
	return buttons
}

func (s *Screen) focusBanner(c *widget.Context) {
	if !s.banner.focused && !s.Director.HasDialog() {
		c.Focus(onwardID)
	}
	s.banner.focused = !s.Director.HasDialog()
	c.Steer() // keys that were still making moves must not move the focus off the safe choice
}

func (s *Screen) choose(c *widget.Context, name string) {
	for _, choice := range s.mode.choices(s.leave()) {
		if choice.name == name && choice.do != nil {
			choice.do(s, c)
		}
	}
}

// leave is the choice that closes the screen.
func (s *Screen) leave() choice {
	if s.Director.Depth() > 2 {
		return goBack
	}
	return goHome
}

// fullReport adds the par and any remark to the mode's report.
func (s *Screen) fullReport(c *widget.Context) report {
	said := s.mode.report(c)
	if s.table.HasPar() {
		par, stars, known := s.table.Par()
		said.hasStars, said.remark, said.remarkInk = true, c.T("Finding the par…"), c.Theme.Muted
		if known {
			// Translators: par is the solver's score on this board, as in golf.
			said.stars, said.remark, said.remarkInk = stars, c.T("Par {score}", i18n.Int("score", par)), c.Theme.Accent
		}
		if known && s.centred() { // the card has a bar for it
			said.remark = ""
		}
	}
	switch news := s.mode.news(c); {
	case news != "":
		said.remark, said.remarkInk = news, c.Theme.Accent
	case s.table.Watched():
		said.remark, said.remarkInk, said.hasStars = c.T("Played by the computer"), c.Theme.Muted, false
	case s.banner.beatRival:
		said.remark, said.remarkInk = c.T("You beat {name}!", i18n.Text("name", share.Who(c, *s.rival))), c.Theme.Good
	case s.banner.ratings != nil:
		said.remark, said.remarkInk = ratingNews(c, s.banner.ratings), c.Theme.Accent
	case s.banner.newBest && said.remark != "":
		said.remark, said.remarkInk = c.T("New best · {par}", i18n.Text("par", said.remark)), c.Theme.Good
	case s.banner.newBest:
		said.remark, said.remarkInk = c.T("A new best score"), c.Theme.Good
	}
	return said
}

func (s *Screen) drawReport(c *widget.Context, r scene.Rect, said *report) {
	const starSize = 36
	if said.hasStars {
		s.drawStars(c, r.CutLeft(game.MaxStars*starSize).Centre(), starSize, said.stars)
		r.CutLeft(widget.Pad)
	}
	detail, extra := said.Detail, float32(0)
	style := c.Largest(detail, r.W, widget.Body, widget.Caption)
	if said.closeness > 0 {
		extra = widget.Pad - 4
	}
	r = scene.Around(r.Centre(), r.W, min(widget.Title.Line()+c.ParagraphHeight(detail, style, r.W)+extra, r.H))

	title := r.CutTop(widget.Title.Line())
	room := title.W - c.Width(said.remark, widget.Caption) - widget.Pad
	title.CutLeft(c.Heading(title, said.Title, c.Largest(said.Title, room, widget.Title, widget.Heading), c.Theme.Text) + widget.Pad - 4)
	c.Text(title.Shift(0, 3), said.remark, c.Largest(said.remark, title.W, widget.Strong, widget.Caption), said.remarkInk)
	if said.closeness > 0 {
		bar := r.CutBottom(6)
		c.Bar(bar.CutLeft(min(bar.W, 320)), said.closeness, c.Theme.Primary)
	}
	c.Paragraph(r, detail, style, c.Theme.Muted)
}

// drawStars pops the stars in one by one, each a note higher.
func (s *Screen) drawStars(c *widget.Context, centre scene.Vec2, size float32, earned int) {
	b := &s.banner
	c.Advance(&b.starAge, float32(earned)*starTime)
	if begun := min(int(b.starAge/starTime)+1, earned); begun > b.starsHeard && s.table.Touched() {
		b.starsHeard = begun
		s.Director.Sound.Play(sound.Link, 2*begun)
	}
	parts.Stars(c, centre, size, b.starAge/starTime)
}
