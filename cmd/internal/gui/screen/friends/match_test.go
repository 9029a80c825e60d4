package friends_test

import (
	"slices"
	"testing"

	"tetrad/cmd/internal/cli"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
)

// match is one that Sam has begun, as Sam keeps it.
func match(id string, moves ...game.Move) game.Record {
	return game.Record{Game: "align", ID: id, Target: 1, Players: []game.Player{{Name: "Sam"}, {Elsewhere: true}}, Moves: moves}
}

// move steps the cursor on until it has taken a sphere, if it is the player's turn.
func (p player) move() {
	before := len(p.game().Moves)
	p.UI.Focus(widget.ID{})
	for _, key := range []widget.Key{widget.Up, widget.Left, widget.Left, widget.Down, widget.Down, widget.Down} {
		if p.Press(key, widget.Enter); len(p.game().Moves) > before {
			break
		}
	}
	p.Settle()
}

func TestTwoPeoplePlayOneMatchByMessage(t *testing.T) {
	kim, sam := newPlayer(t, ""), newPlayer(t, "Sam")
	for _, name := range []string{"friends", "by message", "Start"} {
		kim.Click(name)
	}
	kim.move()
	kim.Audit()
	kim.Click("share")
	kim.Audit()
	kim.UI.Focus(widget.ID{Name: "your name"})
	kim.Send()
	kim.Type("Kim")
	kim.Press(widget.Enter)

	for turn := range 4 {
		from, to := kim, sam
		if turn%2 == 1 {
			from, to = sam, kim
		}
		if from.move(); len(from.game().Moves) != turn+1 {
			t.Fatalf("in turn %d a move was made for the friend: %v", turn, from.game().Moves)
		}
		to.paste("Your go! " + from.share() + " :)")
		if !slices.Equal(to.game().Moves, from.game().Moves) || to.game().ID != from.game().ID {
			t.Fatalf("%+v was received as %+v", from.game(), to.game())
		}
		to.move()
	}
	for _, p := range []player{kim, sam} {
		if players := p.game().Players; players[0].Name != "Kim" || players[1].Name != "Sam" || len(p.Store.History()) != 0 {
			t.Errorf("the players are %v, and the history is %v", players, p.Store.History())
		}
		p.goHome()
	}
	kim.wantShown("Waiting", "Sam")
}

func TestACodeThatIsNoReplyChangesNothing(t *testing.T) {
	p := newPlayer(t, "Kim")
	first := codeOf(t, match("m", "0,0,0"), "")
	p.paste(first)
	p.paste(first)
	p.wantNotice("already")
	p.move()
	mine, kept := p.game().Moves[1], p.game()
	otherRules := match("m", "0,0,0", mine, "4,4,4")
	otherRules.Target = 5
	for text, want := range map[string]string{
		p.share():                 "your own code",
		first:                     "lacks your last move",
		codeOf(t, match("m"), ""): "earlier in the match",
		codeOf(t, match("m", "0,0,0", "4,4,0", "4,4,4"), ""): "does not follow",
		codeOf(t, otherRules, ""):                            "does not follow",
	} {
		p.paste(text)
		if now := p.game(); !slices.Equal(now.Moves, kept.Moves) || now.Target != 1 || now.ID != "m" {
			t.Errorf("%s: the match became %+v", want, now)
		}
		p.wantNotice(want)
	}
	if history, open := p.Store.History(), p.Store.Matches("align"); len(history) != 2 || len(open) != 1 {
		t.Errorf("the history is %+v, and the open matches %+v", history, open)
	}
	if p.paste(codeOf(t, match("m", "0,0,0", mine, "4,4,4"), "")); len(p.game().Moves) != 3 || len(p.Notices()) > 0 {
		t.Errorf("after the true reply the moves are %v, and the notices %q", p.game().Moves, p.Notices())
	}
}

func TestSeveralMatchesStayOpenAcrossARestart(t *testing.T) {
	p := newPlayer(t, "Kim")
	p.paste(codeOf(t, match("one", "0,0,0"), ""))
	p.move()
	mine := p.game().Moves[1]
	p.paste(codeOf(t, match("two", "4,4,4"), "Alex"))
	p.Close()

	p = start(t, screentest.At(t, p.Dir), "Kim", cli.Launch{})
	p.wantShown("Your turn", "Alex", "2 open matches")
	p.Click("open match")
	p.wantShown("Sam · 2 moves", "Waiting")
	p.Audit()
	p.paste(codeOf(t, match("one", "0,0,0", mine, game.Resign), ""))
	results, open := p.Store.Results("align"), p.Store.Matches("align")
	if len(results) != 1 || !results[0].Won || len(open) != 1 || open[0].ID != "two" {
		t.Errorf("the results are %+v, and the open matches %+v", results, open)
	}
}
