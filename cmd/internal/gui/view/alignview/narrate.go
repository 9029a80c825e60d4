package alignview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
)

var levelNames = [...]i18n.Phrase{game.Easy: "Easy", game.Normal: "Normal", game.Hard: "Hard", game.Max: "Max"}

// Strength says how well the computer plays a seat: its place on the ladder, or else its level.
func Strength(player game.Player) i18n.Message {
	if player.Rung > 0 {
		return i18n.Msg("Opponent {rung} of {rungs}", i18n.Int("rung", player.Rung), i18n.Int("rungs", align.Rungs))
	}
	return i18n.Msg("Level: {level}", i18n.Term("level", levelNames[player.Computer]))
}

func (m *match) Verdict(c *widget.Context, outcome game.Outcome) view.Verdict {
	if goal, ok := m.state.Goal(); ok && outcome.Over() {
		return goalVerdict(c, goal.Kind, outcome.Won)
	}
	// The winner's score comes first. With a handicap it may be the lower one.
	first := max(outcome.Winner, 1)
	own, other := i18n.Int("own", m.state.Score(first-1)), i18n.Int("other", m.state.Score(opponent(first)-1))
	verdict := view.Verdict{Title: c.T("A draw"), Detail: c.T("{own}–{other}, and nobody can score again", own, other)}
	if outcome.Winner == 0 {
		return verdict
	}
	verdict.Title = c.T("{name} wins", i18n.Text("name", m.playerName(c, first)))
	verdict.Colour = c.Theme.PlayerText[m.hue(first)]
	switch outcome.Ending {
	case game.Resigned:
		loser := opponent(first)
		own, other = i18n.Int("own", m.state.Score(loser-1)), i18n.Int("other", m.state.Score(first-1))
		verdict.Detail = c.T("{name} resigned at {own}–{other}", i18n.Text("name", m.playerName(c, loser)), own, other)
	case game.TimeUp:
		verdict.Detail = c.T("{name} ran out of time", i18n.Text("name", m.playerName(c, opponent(first))))
	case game.TargetReached:
		verdict.Detail = c.N("{own}–{other} with {n} sphere played", "{own}–{other} with {n} spheres played", m.state.Lattice().Len()-m.state.Free(), own, other)
	default:
	}
	return verdict
}

func goalVerdict(c *widget.Context, goal string, met bool) view.Verdict {
	if met {
		verdict := view.Verdict{Title: c.T("Solved!"), Detail: c.T("You won the match"), Colour: c.Theme.Good}
		switch goal {
		case align.GoalScore:
			verdict.Detail = c.T("You got the points")
		case align.GoalDefend:
			verdict.Detail = c.T("Your defence held")
		}
		return verdict
	}
	verdict := view.Verdict{Title: c.T("Not this way"), Detail: c.T("The win got away")}
	switch goal {
	case align.GoalScore:
		verdict.Detail = c.T("The points got away")
	case align.GoalDefend:
		verdict.Detail = c.T("The attack got through")
	}
	return verdict
}

func (m *match) MoveName(c *widget.Context, state game.State, move game.Move) string {
	return m.moveName(c, move, cellOf(state.(*align.State), move))
}

func (m *match) moveName(c *widget.Context, move game.Move, cell int) string {
	switch {
	case move == align.Swap:
		// Translators: the move by which the second player of Align takes over the first sphere.
		return c.T("align move|Swap")
	case move == game.Timeout:
		return c.T("Time is up")
	case move.IsForfeit():
		return c.T("Resigned")
	case cell == none:
		return c.Verbatim(string(move))
	default:
		return m.names.Full(c, cell)
	}
}

// Explain words the two weightiest reasons, each as a sentence of its own.
func (m *match) Explain(c *widget.Context, reasons []game.Reason) string {
	switch len(reasons) {
	case 0:
		return ""
	case 1:
		return explain(c, reasons[0])
	default:
		// Translators: two whole sentences, one after the other.
		return c.T("{first} {second}", i18n.Text("first", explain(c, reasons[0])), i18n.Text("second", explain(c, reasons[1])))
	}
}

// reasonWords holds a sentence for each kind of reason, with a plural where it counts something.
var reasonWords = map[game.ReasonKind]struct {
	one   i18n.Phrase
	other i18n.Plural
}{
	search.WinsMatch:      {one: "Wins the match."},
	search.WinsIn:         {"Forces a win in {n} move.", "Forces a win in {n} moves."},
	search.BlocksWin:      {one: "Blocks a winning move."},
	search.Scores:         {"Scores {n} point.", "Scores {n} points."},
	search.Blocks:         {"Blocks {n} point.", "Blocks {n} points."},
	search.MakesFork:      {"Makes a fork, with {n} threat.", "Makes a fork, with {n} threats."},
	search.PreventsFork:   {one: "Prevents a fork."},
	search.MakesThreat:    {one: "Makes a threat."},
	search.PreventsThreat: {one: "Prevents a threat."},
	search.Builds:         {one: "Builds on open rows."},
	search.Spoils:         {one: "Closes the opponent's rows."},
	search.Corners:        {"Wins {n} point next, whatever the answer.", "Wins {n} points next, whatever the answer."},
	search.KeepsAway:      {one: "Keeps the opponent away from their points."},
	search.LeavesAnswers:  {"Leaves the opponent {n} answer.", "Leaves the opponent {n} answers."},
	search.Swaps:          {one: "Takes over a strong first sphere."},
	search.OpensEvenly:    {one: "An even start, whether or not it is swapped."},
	search.ScoresIn:       {"Forces the points in {n} move.", "Forces the points in {n} moves."},
	search.Holds:          {one: "Holds off the attack."},
	search.MissesWin:      {"Misses a win in {n} move.", "Misses a win in {n} moves."},
	search.AllowsWin:      {"Lets the opponent win in {n} move.", "Lets the opponent win in {n} moves."},
	search.MissesFork:     {one: "Misses a fork."},
	search.AllowsFork:     {one: "Lets the opponent make a fork."},
	search.MissesPoints:   {"Misses {n} point.", "Misses {n} points."},
	search.AllowsPoints:   {"Gives away {n} point.", "Gives away {n} points."},
	search.LeavesPlane:    {"Lets the opponent fill the plane in which they have {n} sphere.", "Lets the opponent fill the plane in which they have {n} spheres."},
	search.LeavesRows:     {one: "Leaves the opponent's marked rows open."},
	search.MissesRows:     {one: "Passes over the sphere that serves the marked rows."},
	search.SendsToRows:    {one: "Sends the opponent to build on the marked rows."},
	search.MissesSphere:   {one: "The marked sphere leaves the opponent worse answers."},
	search.SwapsBadly:     {one: "The first sphere was not worth taking over."},
	search.AllowsSwap:     {one: "So strong a start that the opponent should swap."},
	search.MissesSwap:     {one: "The first sphere was worth taking over."},
	search.Resigns:        {one: "Gives up the match."},
}

func explain(c *widget.Context, reason game.Reason) string {
	sentence := reasonWords[reason.Kind]
	if sentence.other == "" {
		return c.T(sentence.one)
	}
	return c.N(sentence.one, sentence.other, reason.Number)
}
