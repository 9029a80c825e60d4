package friends_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/match/live"
)

// The drivers are joined by a network in memory.

func (p player) invite() string {
	for _, name := range []string{"friends", "live", "Start", "copy invitation"} {
		p.Click(name)
	}
	return p.Clipboard.Text()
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
	sam.paste("Come on! " + kim.invite())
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
	sam.Click("without link")
	sam.wantShown("Go on by message")
	sam.Audit()
	sam.Click("close")
	sam.moveLive()

	kim = start(t, screentest.At(t, kim.Files), "Kim", launch.Request{})
	kim.wantShown("Live match", "Sam")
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

	kim.Click("by message") // which closes the port
	sam.paste(invitation)
	sam.see("Your friend cannot be reached")
	sam.Audit()
	sam.Click("by message")
	sam.Click("Start")
	for _, p := range []player{kim, sam} {
		p.wantShown("Paste reply")
	}
}

func TestAHostIsAskedForTheirName(t *testing.T) {
	kim, sam := newPlayer(t, ""), newPlayer(t, "Sam")
	for _, name := range []string{"friends", "live", "Start"} {
		kim.Click(name)
	}
	kim.Type("Kim")
	kim.Click("done")
	kim.Click("copy invitation")
	sam.paste(kim.Clipboard.Text())
	sam.see("Kim is to move")
}

func TestALiveMatchWithNoMoveYetOutlastsAnotherGame(t *testing.T) {
	kim, sam := meet(t)
	sam.paste(codeOf(t, match("other", "0,0,0"), "Alex"))
	kim.see("Not connected")
	kim.moveLive()
	sam.goHome()
	sam.Click("friends")
	sam.Audit()
	sam.ClickText("Live")
	sam.see("Connected")
	sam.awaitMoves(1)
}

func TestASeatThatIsTakenIsExplained(t *testing.T) {
	kim, sam, eve := newPlayer(t, "Kim"), newPlayer(t, "Sam"), newPlayer(t, "Eve")
	invitation := kim.invite()
	sam.paste(invitation)
	sam.see("Connected")
	kim.see("Connected")
	eve.paste(invitation)
	eve.see("Somebody else has used this invitation")
	eve.Audit()

	twin := start(t, screentest.At(t, sam.Files), "Sam", launch.Request{})
	twin.paste(invitation)
	twin.see("Connected")
	sam.see("This match is open in another window")
	sam.Audit()
	kim.moveLive(twin)
	twin.Close()
	sam.Click("try again")
	sam.awaitMoves(1)
}

// visit connects to the host of an invitation, says that it has a version of the protocol, and sends more lines.
func (p player) visit(invitation string, version int, lines ...string) {
	p.t.Helper()
	inv, err := live.ReadInvitation(invitation)
	if err != nil {
		p.t.Fatal(err)
	}
	conn, err := p.Network.Dial(p.t.Context(), inv.Addresses[0], inv.HostKey)
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(conn.Close)
	hello := fmt.Sprintf(`{"version": %d, "secret": %[2]q, "token": %[2]q, "name": "{name}\u001b"}`, version, base64.StdEncoding.EncodeToString(inv.Secret))
	for _, line := range append([]string{hello}, lines...) {
		if err := conn.Send([]byte(line)); err != nil {
			p.t.Fatal(err)
		}
	}
}

func TestAHostIsToldOfAnotherVersionAndOfAMoveOutOfTurn(t *testing.T) {
	kim := newPlayer(t, "Kim")
	invitation := kim.invite()
	kim.visit(invitation, 2)
	kim.see("Your friend has another version")
	kim.Audit()

	kim.visit(invitation, 1, `{"at": 1, "act": "0,0,0"}`)
	kim.see("There is no connection")
	kim.Audit()
	if record := kim.game(); len(record.Moves) > 0 || record.Players[1].Name != "{name}\uFFFD" {
		t.Errorf("the match is %+v", record)
	}
	kim.Click("try again")
	kim.see("Waiting for {name}\uFFFD to connect")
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
	sam.see("Connected")
}
