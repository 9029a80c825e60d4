package friends_test

import (
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/history"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store"
)

func (p player) wantShared(parts ...string) string {
	p.t.Helper()
	line := p.share()
	for _, part := range parts {
		if !strings.Contains(line, part) {
			p.t.Errorf("the line %q lacks %q", line, part)
		}
	}
	return line
}

func (p player) takeHint() {
	p.Press('H')
	p.Click("take help")
	p.Until("the hint", func() bool { return p.game().UsedHint })
}

func TestHelpOnADailyPuzzleOutlastsItsGame(t *testing.T) {
	p := newPlayer(t, "Kim")
	g, _ := catalog.Find("align")
	friends.PlayDaily(p.Director, g, p.Input.Now)
	p.Press('H')
	if p.Click("no help"); p.Store.Helped(store.DealOf(p.game()), time.Now()) {
		t.Fatal("help that was declined counts")
	}
	p.takeHint()
	p.goHome()
	p.paste(codeOf(t, g.Defaults(), ""))
	p.goHome()
	if friends.PlayDaily(p.Director, g, p.Input.Now); !p.game().UsedHint {
		t.Error("the reopened daily counts as unaided")
	}
}

func TestAFriendsMovesOnALevelAreNotThePlayers(t *testing.T) {
	for name, movesLeft := range map[string]int{"unfinished": 1, "finished": 0} {
		p := newPlayer(t, "Kim")
		g, _ := catalog.Find("2048")
		level := p.Course(g).Levels[0]
		theirs := level.Record
		theirs.Moves = level.Solution[:len(level.Solution)-movesLeft]
		p.paste(codeOf(t, theirs, ""))
		p.slideToTheEnd()
		if line := p.wantShared("With hints"); strings.Contains(line, "★★") {
			t.Errorf("%s: the line is %q", name, line)
		}
		if play.Level(p.Director, g, level); !p.game().UsedHint {
			t.Errorf("%s: the next try counts as unaided", name)
		}
	}
}

func TestReviewingAnUnfinishedDailyIsHelp(t *testing.T) {
	p := newPlayer(t, "Kim")
	g, _ := catalog.Find("2048")
	friends.PlayDaily(p.Director, g, p.Input.Now)
	p.Press(widget.Left, widget.Down, widget.Right)
	p.wantShared("No help")
	p.goHome()
	p.Open(history.New(p.Director))
	p.Until("the list", func() bool { _, ok := p.Find("review"); return ok })
	p.Click("review")
	p.Audit()
	p.Press('H')
	p.goHome()
	friends.PlayDaily(p.Director, g, p.Input.Now)
	p.slideToTheEnd()
	p.wantShared("With hints")
}

func TestALaterTryAtADailyIsMarkedForBothFriends(t *testing.T) {
	p, friend := newPlayer(t, "Kim"), newPlayer(t, "Sam")
	g, _ := catalog.Find("2048")
	friends.PlayDaily(p.Director, g, p.Input.Now)
	p.Press(widget.Left, widget.Down, widget.Ctrl|'R')
	p.slideToTheEnd()
	friend.paste(p.wantShared("No help · Try 2"))
	friend.wantShown("No help · Try 2")

	p.Press(widget.Ctrl | 'Z')
	p.slideToTheEnd()
	p.wantShared("With undo · Try 3")
}

func TestADailyThatTheComputerPlayedIsNotDone(t *testing.T) {
	p := newPlayer(t, "Kim")
	g, _ := catalog.Find("match3")
	friends.PlayDaily(p.Director, g, p.Input.Now)
	p.Press(widget.Ctrl|'L', 'H')
	p.Until("the end", p.Top().(*play.Screen).Session().Over)
	p.wantShared("With hints")
	_, ranked := p.Store.OwnBest(store.DealKey(p.game()))
	if p.goHome(); len(challenge.ReadDiary(p.Store, g.Game)) > 0 || ranked {
		t.Error("the computer's game counts as the player's")
	}
	if friends.PlayDaily(p.Director, g, p.Input.Now); len(p.game().Moves) > 0 || !p.game().UsedHint {
		t.Errorf("the daily opens as %+v", p.game())
	}
}

func TestAPuzzleIsSharedWithTheSolversMoves(t *testing.T) {
	p := newPlayer(t, "Kim")
	g, _ := catalog.Find("align")
	for _, level := range p.Course(g).Levels {
		if level.Record.Challenge.Within == 5 && len(level.Solution) == 9 {
			solved := level.Record
			solved.Moves = level.Solution
			p.paste(codeOf(t, solved, "Sam"))
			p.wantShown("5 moves")
			return
		}
	}
	t.Fatal("no puzzle takes five moves")
}

func TestOpeningAFileWithSomebodysDailyIsHelp(t *testing.T) {
	g, _ := catalog.Find("2048")
	d := screentest.New(t)
	theirs := finished(t, games.Daily(g.Game, d.Input.Now))
	p := start(t, d, "Kim", launch.Request{Record: &theirs})
	p.goHome()
	if friends.PlayDaily(p.Director, g, p.Input.Now); !p.game().UsedHint {
		t.Error("the player's own try counts as unaided")
	}
}
