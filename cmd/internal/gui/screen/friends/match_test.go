package friends_test

import (
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storetest"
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
	kim.wantShown("Waiting · Sam")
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

	p = start(t, screentest.At(t, p.Files), "Kim", launch.Request{})
	p.wantShown("Your turn", "Alex", "Waiting · Sam")
	p.Audit()
	p.Click("friends")
	p.wantShown("Sam · 2 moves", "Waiting")
	p.Audit()
	p.paste(codeOf(t, match("one", "0,0,0", mine, game.Resign), ""))
	results, open := p.Store.Results("align"), p.Store.Matches("align")
	if len(results) != 1 || !results[0].Won || len(open) != 1 || open[0].ID != "two" {
		t.Errorf("the results are %+v, and the open matches %+v", results, open)
	}
}

func (p player) wantMoves(want ...game.Move) {
	p.t.Helper()
	shown := p.game()
	if stored, _ := p.Store.Find("align", shown.ID); !slices.Equal(shown.Moves, want) || !slices.Equal(stored.Moves, want) {
		p.t.Errorf("the moves are %v on show and %v in the store, want %v", shown.Moves, stored.Moves, want)
	}
}

func (p player) clickAll(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.Click(name)
	}
}

func TestACopyThatIsBehindCatchesUpAndCanBePutBack(t *testing.T) {
	p := newPlayer(t, "Kim")
	p.paste(codeOf(t, match("m", "0,0,0"), ""))
	later := []game.Move{"0,0,0", "1,1,1", "2,2,2"}
	p.paste(codeOf(t, match("m", later...), ""))
	p.wantMoves(later...)
	p.see("Your copy was behind. The code made 1 move for you")
	p.Audit()
	p.Click("not my move")
	p.wantMoves("0,0,0")

	p.paste(codeOf(t, match("m", "0,0,0", game.Resign), ""))
	if p.Click("not my move"); len(p.Store.Results("align"))+len(p.Store.History()) > 0 {
		t.Error("a resignation that the player has denied was recorded")
	}
	p.paste(codeOf(t, match("m", append(later, game.Resign)...), ""))
	p.Audit()
	p.Click("my move")
	if results := p.Store.Results("align"); len(results) != 1 || results[0].Won {
		t.Errorf("the results are %+v", results)
	}
}

func TestAPlayerWithNoCopyIsAskedForTheirSide(t *testing.T) {
	code := codeOf(t, match("m", "0,0,0", "1,1,1", "2,2,2"), "")
	for answer, elsewhere := range map[string][2]bool{"sender": {false, true}, "receiver": {true, false}, "neither": {true, true}} {
		p := newPlayer(t, "")
		p.paste(code)
		p.Audit()
		p.Click(answer)
		p.Press('H')
		p.wantMoves("0,0,0", "1,1,1", "2,2,2")
		if got := p.game(); [2]bool{got.Players[0].Elsewhere, got.Players[1].Elsewhere} != elsewhere || got.UsedHint {
			t.Errorf("%s: %+v", answer, got)
		}
	}
}

func TestAGuestsCardTakesTheNameThatTheyGiveLater(t *testing.T) {
	p := newPlayer(t, "")
	p.paste(codeOf(t, match("m", "0,0,0"), ""))
	p.Click("receiver")
	p.move()
	p.Click("share")
	p.Type("Kim")
	p.Click("done")
	p.wantShown("Kim")
}

func TestEachCodeOfAMessageIsActedOn(t *testing.T) {
	p := newPlayer(t, "Kim")
	p.paste(strings.Join([]string{
		codeOf(t, game.Record{Game: "2048", Seed: 1}, ""), codeOf(t, game.Record{Game: "2048", Seed: 2}, ""),
		codeOf(t, match("asked", "0,0,0", "1,1,1", "2,2,2"), ""), codeOf(t, match("plain", "0,0,0"), ""),
	}, " and "))
	p.wantNotice("several games")
	p.Click("receiver")
	deals := slices.DeleteFunc(slices.Clone(p.Store.History()), func(e store.Entry) bool { return e.Game != "2048" })
	if open := p.Store.Matches("align"); len(open) != 2 || len(deals) != 2 || p.game().ID != "plain" {
		t.Errorf("the open matches are %+v, and the deals %+v", open, deals)
	}
}

func TestAMoveCanBeUndoneUntilItIsCopied(t *testing.T) {
	p := newPlayer(t, "Kim")
	p.paste(codeOf(t, match("m", "0,0,0"), ""))
	p.move()
	p.Audit()
	p.Press(widget.Ctrl|'Z', widget.Ctrl|'Z')
	p.wantMoves("0,0,0")
	p.move()
	p.share()
	if p.Press(widget.Ctrl | 'Z'); len(p.game().Moves) != 2 {
		t.Errorf("a move that was copied has been undone: %v", p.game().Moves)
	}
}

func TestAResignationOnTheFriendsTurnStandsOverTheirMove(t *testing.T) {
	kim, sam := newPlayer(t, "Kim"), newPlayer(t, "Sam")
	sam.paste(string(match("m", "0,0,0").JSON()))
	kim.paste(sam.share())
	kim.move()
	sam.clickAll("menu", "resign", "resign")
	sam.paste(kim.share())
	sam.wantNotice("lacks your last move")
	kim.paste(sam.share())
	for p, won := range map[player]bool{kim: true, sam: false} {
		p.wantMoves("0,0,0", "resign 1")
		if results := p.Store.Results("align"); len(results) != 1 || results[0].Won != won {
			t.Errorf("%s has the results %+v", p.Settings.Name, results)
		}
	}
}

func TestTheCurrentMatchCanBeForgottenButNotReviewed(t *testing.T) {
	for _, steps := range [][]string{{"menu", "forget", "forget it"}, {"back", "History", "forget", "forget it"}} {
		p := newPlayer(t, "Kim")
		p.paste(codeOf(t, match("m", "0,0,0"), ""))
		session, g := open(t, p.game())
		if _, playing := p.Review(g, session).(*play.Screen); !playing {
			t.Error("an open match can be reviewed")
		}
		for _, name := range steps {
			p.Until(name, func() bool { _, ok := p.Find(name); return ok })
			if name == "forget it" {
				p.Audit()
			}
			p.Click(name)
		}
		p.goHome()
		if _, kept := p.Store.Find("align", "m"); kept || len(p.Store.Matches("align"))+len(p.Store.Results("align"))+len(p.Store.History()) > 0 {
			t.Errorf("after %v the match is still there: %+v", steps, p.Store.History())
		}
		p.paste(codeOf(t, match("m", "0,0,0"), ""))
		p.wantMoves("0,0,0")
	}
}

func TestAnIdleWindowNeitherSetsBackNorSplitsAMatch(t *testing.T) {
	idle := newPlayer(t, "Kim")
	idle.paste(codeOf(t, match("m", "0,0,0"), ""))
	idle.Store.Flush()
	busy := start(t, screentest.At(t, idle.Files), "Kim", launch.Request{})
	busy.Click("open match")
	busy.move()
	moves := []game.Move{"0,0,0", busy.game().Moves[1], "4,4,4"}
	busy.paste(codeOf(t, match("m", moves...), ""))
	busy.Close()

	idle.ClickAt(idle.SphereAt(120)) // on a position that is out of date
	idle.wantMoves(moves...)
	idle.Close()
	again := start(t, screentest.At(t, idle.Files), "Kim", launch.Request{})
	if open := again.Store.Matches("align"); len(open) != 1 || open[0].ID != "m" || open[0].Moves != 3 || len(again.Store.History()) > 0 {
		t.Errorf("the open matches are %+v", open)
	}
}

func TestAReleasedHomesMatchByMessageGoesOn(t *testing.T) {
	p := start(t, screentest.At(t, disk.At(storetest.ReleasedHome(t))), "Kim", launch.Request{})
	p.paste(storetest.ReleasedCode(t, "match-reply"))
	if got := p.game(); got.ID != storetest.MatchByMessage || len(got.Moves) != 4 || p.Shows("That was not my move") {
		t.Errorf("the match by message is %+v", got)
	}
}

func TestAMatchByMessageIsPlayedByTyping(t *testing.T) {
	kim, sam := newPlayer(t, "Kim"), newPlayer(t, "Sam")
	kim.Described, sam.Described = true, true
	for _, name := range []string{"friends", "by message", "Start"} {
		kim.Click(name)
	}
	kim.TypeLine("1, 1, 1")
	if got := kim.TypeLine("2,2,2"); !strings.Contains(got, "was not played") {
		t.Errorf("a move for the friend is answered %q", got)
	}
	kim.Audit()
	sam.paste(kim.share())
	if !sam.Heard("1,1,1") {
		t.Error("the first move is not told")
	}
	sam.TypeLine("2,2,2")
	if kim.paste(sam.share()); !kim.Heard("2,2,2") {
		t.Error("the reply is not told")
	}
}
