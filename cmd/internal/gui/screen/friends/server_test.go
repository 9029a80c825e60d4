package friends_test

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/store/storage"
)

// tab is what a page shows around the game.
type tab struct {
	title   atomic.Value
	visited []string
}

// inBrowser returns a player of the web app at a site, which may be a server's.
func inBrowser(t *testing.T, name, site, server string) (player, *tab) {
	page := &tab{}
	d := screentest.On(t, storage.NewMemory(), func(host *screen.Host) {
		host.Desktop, host.Network, host.Site, host.Server = false, nil, site, server
		host.SetTitle = func(title string) { page.title.Store(title) }
		host.Visit = func(link string) { page.visited = append(page.visited, link) }
	})
	return start(t, d, name, launch.Request{}), page
}

// linkIn returns the link that ends a message.
func linkIn(message string) string { return message[strings.LastIndex(message, " ")+1:] }

func (p player) follow(message string) {
	p.Send(widget.Event{Kind: widget.LinkOpened, Text: linkIn(message)})
	p.Settle()
}

func (p player) awaitStanding(want live.Standing) {
	p.t.Helper()
	p.LookAtMatches()
	p.Until(string(want), func() bool { return len(p.Matches()) == 1 && p.Matches()[0].Standing == want })
	p.Settle()
}

func meetOnServer(t *testing.T, options ...string) (kim, sam player, server *screentest.Server) {
	server, kim, sam = screentest.NewServer(t), newPlayer(t, "Kim"), newPlayer(t, "Sam")
	kim.Settings.Server = server.Site
	sam.sit(kim.invite(options...))
	kim.see("Connected")
	return kim, sam, server
}

func TestOneLinkLeadsFromTheDesktopToAPhone(t *testing.T) {
	server, kim := screentest.NewServer(t), newPlayer(t, "Kim")
	kim.clickAll("friends", "play a friend")
	kim.Audit()
	kim.ClickText("Days")
	kim.ClickText("On a server")
	kim.Click("create")
	kim.Type("two words")
	kim.wantShown("That is no web address.")
	kim.Audit()
	kim.Press(widget.Ctrl | 'A')
	kim.Type(strings.TrimPrefix(server.Site, "https://"))
	kim.Click("done")
	kim.see("Waiting for your friend")
	kim.Audit()
	link := kim.share()
	kim.Press(widget.Escape)
	kim.Settle()
	kim.Audit()
	kim.goHome()
	kim.awaitStanding(live.Invited)

	sam, page := inBrowser(t, "", server.Site, server.Site)
	sam.follow(link)
	sam.see("Kim invites you")
	sam.wantShown("You move first.", "3 days for each move.")
	sam.Audit()
	if kim.awaitStanding(live.Invited); len(sam.Matches()) > 0 || !friends.Undecided(sam.Director) {
		t.Error("looking at an invitation has taken its seat, or its link out of the address")
	}
	sam.Click("your name")
	sam.Type("Sam")
	sam.Click("sit")
	sam.see("Your seat")
	sam.AuditPhone()
	sam.Click("close")
	sam.Until("the tab's title", func() bool { return page.title.Load() == "● Your turn · Tetrad" })
	sam.moveLive()
	sam.see("Kim is to move, but is away")
	sam.wantShown("3 d")
	sam.AuditPhone() // a running clock never rests
	sam.Until("the tab's title", func() bool { return page.title.Load() == "Tetrad" })

	kim.awaitStanding(live.MyTurn)
	kim.wantShown("Your turn")
	kim.Click("friends")
	kim.Audit()
	kim.Click("match")
	kim.awaitMoves(1)
	kim.moveLive(sam)
	if players := kim.game().Players; players[0].Name != "Sam" || players[1].Name != "Kim" {
		t.Errorf("the players are %+v", players)
	}
}

func TestTheClockAndTheMarksAreTheSameForBoth(t *testing.T) {
	for _, marks := range []bool{false, true} {
		options := []string{"3+2"}
		if !marks { // they are on at first
			options = append(options, "Mark threats for both")
		}
		kim, sam, _ := meetOnServer(t, options...)
		sam.Settings.Threats = !marks
		for _, p := range []player{kim, sam} {
			p.Press('T')
			p.wantShown("3:00")
			if _, switchable := p.Find("Threats"); switchable || p.Shows("Points on offer") != marks {
				t.Errorf("with marks %v, %s has a switch or sees %q", marks, p.Settings.Name, p.Texts())
			}
		}
		if marks {
			sam.AuditLanguages()
			sam.AuditPhone()
		}
	}
}

func TestPhrasesReachTheFriendAndAWatcher(t *testing.T) {
	kim, sam, _ := meetOnServer(t)
	kim.moveLive(sam)
	eve := newPlayer(t, "Eve")
	eve.paste(sam.share())
	eve.awaitMoves(1)
	eve.wantShown("You are watching")
	eve.Audit()
	sam.Click("say")
	sam.Audit()
	sam.Click("nice-move")
	kim.see("Sam: Nice move!")
	eve.see("Sam: Nice move!")
	sam.moveLive(kim, eve)
	kim.clickAll("menu", "resign", "resign")
	eve.see("Sam wins")
	eve.Click("Review")
	if eve.goHome(); len(eve.Store.History())+len(eve.Matches())+len(eve.Store.Results("align")) > 0 {
		t.Error("a match that was only watched is among the watcher's games")
	}
}

func TestAMoveWaitsForAServerThatIsDown(t *testing.T) {
	kim, sam, server := meetOnServer(t)
	server.Stop()
	kim.see("There is no connection")
	kim.moveLive()
	kim.see("Your move is not sent yet")
	kim.Audit()
	kim.Click("link")
	kim.Audit()
	kim.Close()

	kim = start(t, screentest.At(t, kim.Files), "Kim", launch.Request{})
	kim.wantShown("Not sent yet · Sam")
	server.Start()
	kim.awaitStanding(live.TheirTurn)
	sam.awaitMoves(1)

	sam.clickAll("menu", "resign", "resign")
	sam.see("Kim wins")
	kim.awaitStanding(live.Ended)
	kim.Click("friends")
	kim.Click("match")
	kim.see("Kim wins")
	kim.goHome()
	if results := kim.Store.Results("align"); len(results) != 1 || !results[0].Won || len(kim.Matches()) > 0 || !kim.Store.History()[0].Over {
		t.Errorf("the results are %+v, and the open matches %+v", results, kim.Matches())
	}
}

func TestASeatLinkMovesTheSeatAndBothDevicesKeepUp(t *testing.T) {
	kim, sam, server := meetOnServer(t)
	kim.moveLive(sam)
	sam.clickAll("menu", "seat link", "copy seat")
	sam.goHome()
	phone, _ := inBrowser(t, "", server.Site, server.Site)
	phone.follow(sam.Clipboard.Text())
	phone.awaitMoves(1)
	phone.clickAll("menu", "resign", "resign")
	phone.see("Kim wins")
	phone.Press('N')
	kim.see("Sam wants a rematch")
	kim.Press('N')
	phone.awaitMoves(0)

	sam.awaitStanding(live.MyTurn)
	sam.clickAll("friends", "match")
	sam.awaitMoves(0)
	sam.moveLive(kim, phone)
	if history := sam.Store.History(); len(history) != 1 || !history[0].Over {
		t.Errorf("the first device's history is %+v", history)
	}
}

func TestAWithdrawnLinkSaysSo(t *testing.T) {
	kim, sam := newPlayer(t, "Kim"), newPlayer(t, "Sam")
	kim.Settings.Server = screentest.NewServer(t).Site
	link := kim.invite()
	kim.goHome()
	kim.paste(link)
	kim.see("Waiting for your friend")
	sam.paste(link)
	sam.see("Take the seat")
	kim.Click("withdraw")
	sam.see("This match was withdrawn")
	if sam.Audit(); len(kim.Matches()) > 0 {
		t.Errorf("Kim still has %+v", kim.Matches())
	}
}

func TestAPageOpensOtherServersLinksThere(t *testing.T) {
	const plainSite = "https://files.example/tetrad/"
	server, kim := screentest.NewServer(t), newPlayer(t, "Kim")
	direct := kim.invite()
	kim.goHome()
	kim.Settings.Server = server.Site
	link := kim.invite()

	sam, page := inBrowser(t, "Sam", plainSite, "")
	sam.paste(direct)
	sam.wantNotice("for the desktop game")
	sam.paste(strings.Replace(link, server.Site, plainSite, 1))
	sam.wantNotice("needs a server")
	sam.paste(link)
	sam.clickAll("friends", "play a friend", "create")
	sam.Audit()
	sam.Click("server address")
	sam.Type(server.Site)
	sam.Click("done")
	if want := []string{linkIn(link), server.Site}; !slices.Equal(page.visited, want) {
		t.Errorf("the page went to %q, want %q", page.visited, want)
	}
}

func TestAMatchWhoseFriendHasGoneCanBeForgotten(t *testing.T) {
	kim, sam, _ := meetOnServer(t)
	kim.moveLive(sam)
	sam.goHome()
	kim.see("Friend away")
	kim.clickAll("menu", "forget")
	kim.Audit()
	if kim.Click("forget it"); len(kim.Matches())+len(kim.Store.Tickets())+len(kim.Store.Results("align")) > 0 {
		t.Errorf("the open matches are %+v", kim.Matches())
	}
}
