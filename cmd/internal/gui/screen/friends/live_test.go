package friends_test

import (
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/match/live"
)

// The drivers are joined by a network and servers in memory.

// invite creates a match in which the player moves first, after pressing some of the form's controls, and returns its message.
func (p player) invite(options ...string) string {
	p.t.Helper()
	p.clickAll("friends", "play a friend", "change")
	p.Until("the board", func() bool { start, _ := p.Find("Start"); return !start.Disabled })
	p.UI.Focus(widget.ID{Name: "Starts"})
	p.UI.UseKeyboard()
	p.Press(widget.Left)
	p.Click("Start")
	for _, option := range options {
		p.ClickText(option)
	}
	p.wantShown("You move first.")
	p.Click("create")
	p.see("Waiting for your friend")
	p.Click("copy invitation")
	return p.Clipboard.Text()
}

func (p player) sit(invitation string) {
	p.t.Helper()
	p.paste(invitation)
	p.see("Take the seat")
	p.Click("sit")
	p.awaitMoves(0)
	if p.HasDialog() {
		p.Click("close")
	}
}

// see touches nothing until a line of text begins so.
func (p player) see(text string) {
	p.t.Helper()
	p.KeepStill(text, func() bool {
		return slices.ContainsFunc(p.Texts(), func(line string) bool { return strings.HasPrefix(line, text) })
	})
	p.Settle()
}

func (p player) awaitMoves(count int) {
	p.t.Helper()
	p.KeepStill("the moves", func() bool { _, ok := p.Top().(*play.Screen); return ok && len(p.game().Moves) == count })
	p.Settle()
}

// moveLive takes the first free sphere, and waits until all these players see it.
func (p player) moveLive(others ...player) {
	p.t.Helper()
	count := len(p.game().Moves)
	p.ClickAt(p.SphereAt([]int{124, 120, 104, 100, 24, 20}[count]))
	for _, viewer := range append(others, p) {
		viewer.awaitMoves(count + 1)
	}
}

func meet(t *testing.T) (kim, sam player) {
	kim, sam = newPlayer(t, "Kim"), newPlayer(t, "Sam")
	sam.sit("Come on! " + kim.invite())
	kim.see("Connected")
	sam.see("Connected")
	return kim, sam
}

func TestALiveMatchWithUndoResignationAndRematch(t *testing.T) {
	kim, sam := meet(t)
	kim.moveLive(sam)
	kim.Press('H', 'N', widget.Ctrl|'L', widget.Ctrl|'R', widget.Ctrl|'Y', widget.Ctrl|'Z')
	sam.see("Kim asks to take back")
	sam.Audit()
	kim.see("Waiting for Sam to answer")
	kim.Audit()
	sam.Click("decline")
	kim.see("Sam has declined")
	kim.Audit()
	kim.Click("link")
	kim.Audit()
	kim.Click("close")
	sam.moveLive(kim)
	kim.Click("undo")
	sam.see("Kim asks to take back")
	sam.Click("allow")
	kim.awaitMoves(0)
	sam.awaitMoves(0)

	kim.moveLive(sam)
	for _, name := range []string{"menu", "resign", "resign"} {
		sam.Click(name)
	}
	kim.awaitMoves(2)
	sam.awaitMoves(2)
	sam.Press('N')
	kim.see("Sam wants a rematch")
	kim.Audit()
	sam.see("Waiting for Kim to answer")
	sam.Audit()
	kim.Press('N')
	kim.awaitMoves(0)
	sam.awaitMoves(0)
	sam.moveLive(kim)
	for p, won := range map[player]bool{kim: true, sam: false} {
		results, history := p.Store.Results("align"), p.Store.History()
		if len(results) != 1 || results[0].Won != won || !results[0].UsedUndo || results[0].UsedHint || len(history) != 1 || !history[0].Over {
			t.Errorf("%s has the results %+v and the history %+v", p.Settings.Name, results, history)
		}
	}
}

func TestALiveMatchGoesOnFromHomeAndThenByMessage(t *testing.T) {
	kim, sam := meet(t)
	kim.moveLive(sam)
	kim.Close()
	sam.see("Not connected")
	sam.Audit()
	sam.Click("link")
	sam.wantShown("Go on by message")
	sam.Audit()
	sam.Click("close")
	sam.moveLive()

	kim = start(t, screentest.At(t, kim.Files), "Kim", launch.Request{})
	kim.wantShown("Live", "Sam")
	kim.Audit()
	kim.Click("open match")
	kim.awaitMoves(2)
	sam.see("Connected")
	kim.Click("link")
	kim.Audit()
	kim.Click("by message")
	kim.moveLive()
	sam.see("Not connected")
	sam.paste(kim.share())
	sam.moveLive()
	kim.paste(sam.share())
	if moves := kim.game().Moves; len(moves) != 4 || !slices.Equal(moves, sam.game().Moves) || len(kim.Store.History()) > 0 {
		t.Errorf("Kim has %v and Sam %v", moves, sam.game().Moves)
	}
}

func TestInvitationsThatLeadNowhereAreExplained(t *testing.T) {
	kim, sam := newPlayer(t, "Kim"), newPlayer(t, "Sam")
	invitation := kim.invite()
	kim.Audit()
	kim.Click("public address")
	kim.Type("two words")
	kim.wantShown("That is not an address yet.")
	kim.Audit()
	kim.Click("public address")
	kim.paste(invitation)
	kim.wantNotice("your own invitation")
	sam.paste(invitation[:len(invitation)-3])
	sam.wantNotice("invitation was cut short")

	kim.goHome() // which closes the port
	sam.paste(invitation)
	sam.see("Your friend cannot be reached")
	sam.Audit()
	if len(kim.Matches())+len(sam.Matches()) > 0 {
		t.Error("an invitation that nobody has taken is listed")
	}
}

func TestALiveMatchWithNoMoveYetOutlastsAnotherGame(t *testing.T) {
	kim, sam := meet(t)
	sam.paste(codeOf(t, match("other", "0,0,0"), "Alex"))
	kim.see("Friend away")
	kim.moveLive()
	sam.goHome()
	sam.Click("friends")
	sam.Audit()
	sam.ClickText("Kim")
	sam.see("Connected")
	sam.awaitMoves(1)
}

func TestARematchByMessageWaitsUntilTheLastMoveIsCopied(t *testing.T) {
	p := newPlayer(t, "Kim")
	p.paste(codeOf(t, match("m", "0,0,0"), ""))
	for _, name := range []string{"menu", "resign", "resign", "new game"} {
		p.Click(name)
	}
	p.wantNotice("send it first")
	p.share()
	p.Click("new game")
	if next := p.game(); next.ID == "m" || len(next.Moves) > 0 || !next.Players[1].Elsewhere || next.Players[1].Wins != 1 {
		t.Errorf("the rematch is %+v", next)
	}
}

func TestOneSideGoesOnByMessageWithoutTheOthersLastMove(t *testing.T) {
	kim, sam := meet(t)
	kim.moveLive(sam)
	kim.clickAll("link", "by message")
	sam.see("Not connected")
	sam.moveLive()
	sam.see("Your move is not sent yet")
	sam.paste(kim.share())
	sam.wantNotice("lacks your last move")
	sam.wantShown("Paste reply")
	kim.paste(sam.share())
	kim.wantMoves(sam.game().Moves...)
}

func TestAnInvitationHoldsTheHomeAddressAndOnlyWhatIsAdded(t *testing.T) {
	kim, sam := newPlayer(t, "Kim"), newPlayer(t, "Sam")
	inv, err := live.ReadInvitation(kim.invite())
	if err != nil || len(inv.Addresses) != 1 || !strings.HasPrefix(inv.Addresses[0], "192.168.1.20:") {
		t.Fatalf("the addresses are %v (%v)", inv.Addresses, err)
	}
	kim.wantShown("It shows your friend this address: " + inv.Addresses[0])
	inv.Addresses = []string{"100.64.0.9:" + inv.Port()}
	sam.paste(inv.String())
	sam.see("Your friend cannot be reached")
	kim.Click("public address")
	kim.Type("100.64.0.9")
	kim.Click("copy invitation")
	sam.see("Take the seat")
}
