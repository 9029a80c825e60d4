package friends_test

import (
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// finished returns a game played to its end, always by the first legal move.
func finished(t *testing.T, record game.Record) game.Record {
	t.Helper()
	session, _ := open(t, record)
	for !session.Over() {
		if _, err := session.Play(session.State().Moves()[0]); err != nil {
			t.Fatal(err)
		}
	}
	return session.Record()
}

// slideToTheEnd plays the 2048 on show until it is over.
func (p player) slideToTheEnd() {
	for !p.Top().(*play.Screen).Session().Over() {
		p.Press(widget.Left, widget.Down, widget.Right, widget.Up, widget.Left, widget.Up, widget.Right, widget.Down)
	}
	p.Settle()
}

func TestAFriendsDailyIsListedAndLeavesThePlayersOwnAlone(t *testing.T) {
	p := newPlayer(t, "Kim")
	g, _ := catalog.Find("2048")
	theirs := finished(t, games.Daily(g.Game, p.Input.Now))
	theirs.UsedUndo = true
	p.paste(codeOf(t, theirs, "Sam"))
	p.wantShown("Sam", "With undo")
	p.Audit()
	if _, revealed := p.Find("review"); revealed || len(p.Store.Results(g.Name)) > 0 || len(p.Store.History()) > 0 {
		t.Error("the friend's game is on show, or counts as the player's")
	}

	friends.PlayDaily(p.Director, g, p.Input.Now)
	if own := p.game(); len(own.Moves) > 0 || own.Daily != theirs.Daily {
		t.Fatalf("the player's daily is %+v", own)
	}
	p.slideToTheEnd()
	p.Audit()
	p.Click("onward")
	line := p.Clipboard.Text()
	if !strings.HasPrefix(line, "Tetrad · 2048 · Daily of 31 Jan 2027 · ") || !strings.Contains(line, " points · No help · ") {
		t.Errorf("the line is %q", line)
	}
	p.paste(line)
	p.wantNotice("your own result")
	p.wantShown("You", "Sam")
	p.Audit()
	if _, revealed := p.Find("review"); !revealed || len(p.Store.FriendsBests()) != 1 {
		t.Errorf("after the player's own game, the friends are %+v", p.Store.FriendsBests())
	}
	p.Pop()
	p.Audit()
}

func TestNoFormOfAFriendsDailyTakesThePlaceOfThePlayersOwn(t *testing.T) {
	p := newPlayer(t, "Kim")
	g, _ := catalog.Find("2048")
	friends.PlayDaily(p.Director, g, p.Input.Now)
	p.Press(widget.Right, widget.Up, widget.Left)
	own := p.game()
	theirs := finished(t, own.Restarted())
	theirs.ID = own.ID
	for form, arrive := range map[string]func(){
		"a code with no move": func() { p.paste(codeOf(t, own.Restarted(), "")) },
		"a pasted record":     func() { p.paste(string(theirs.JSON())) },
		"a file that is named": func() {
			p.Close()
			p = start(t, screentest.At(t, p.Files), "Kim", launch.Request{Record: &theirs})
		},
	} {
		p.goHome()
		arrive()
		p.goHome()
		if friends.PlayDaily(p.Director, g, p.Input.Now); len(own.Moves) == 0 || !slices.Equal(p.game().Moves, own.Moves) {
			t.Errorf("after %s the player's daily has the moves %v, not %v", form, p.game().Moves, own.Moves)
		}
	}
}

func TestSeeingAFriendsMovesIsHelp(t *testing.T) {
	p := newPlayer(t, "Kim")
	p.paste(codeOf(t, finished(t, game.Record{Game: "2048", Seed: 3, Size: game.Size{W: 2, H: 2, D: 1}}), "Sam"))
	p.Click("play")
	if p.slideToTheEnd(); p.game().UsedHint {
		t.Error("the first try counts as helped")
	}
	p.Click("leave")
	for _, spot := range p.UI.Spots() {
		if spot.ID.Name == "review" {
			p.ClickAt(spot.Rect.Centre())
			p.Pop()
			p.Settle()
		}
	}
	if p.Click("play"); !p.game().UsedHint {
		t.Error("a try after the friend's moves counts as unaided")
	}
}

func TestADateOrALevelIsNotTakenOnTrust(t *testing.T) {
	p := newPlayer(t, "Kim")
	p.paste(codeOf(t, finished(t, game.Record{Game: "drain", Daily: "2027-01-31", Board: []string{"1111"}}), "Sam"))
	if p.Click("play"); p.game().Daily != "" || p.Store.FriendsBests()[0].Daily != "" {
		t.Error("any board passes for the daily")
	}

	g, _ := catalog.Find("match3")
	level := p.Course(g).Levels[0].Record
	p.paste(codeOf(t, finished(t, level), "Sam"))
	p.Audit()
	if p.Click("play"); p.game().Challenge.ID != level.Challenge.ID || len(p.Store.Rivals(store.DealKey(p.game()))) != 1 {
		t.Errorf("the true level is %+v", p.game().Challenge)
	}
	level.Challenge = new(*level.Challenge)
	level.Challenge.Within++
	p.paste(codeOf(t, finished(t, level), "Sam"))
	if p.Click("play"); p.game().Challenge.ID != "" {
		t.Error("an easier level counts toward the journey")
	}
}

func TestAPuzzleOfAlignIsSentAsAResultNotAsAMatch(t *testing.T) {
	p := newPlayer(t, "Kim")
	start := []game.Move{"0,0,0", "0,4,4", "1,0,0", "2,4,3", "2,0,0", "4,4,1"}
	puzzle := game.Record{Game: "align", Target: 1, Challenge: &game.Challenge{Goal: "win", Within: 1, Start: start}, Moves: []game.Move{"3,0,0"}}
	p.paste(codeOf(t, puzzle, "Sam"))
	p.wantShown("Sam", "1 move")
	if p.Click("play"); len(p.game().Moves) > 0 || !p.Shows("Sam: 1 move") || p.Store.FriendsBests()[0].Stars != game.MaxStars {
		t.Errorf("the puzzle is %+v among %q", p.game(), p.Texts())
	}
}
