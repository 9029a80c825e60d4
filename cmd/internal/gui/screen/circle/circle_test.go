package circle_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/levels"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/play/circle/circletest"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/server"
	"tetrad/cmd/internal/websock"
	"tetrad/game"
)

// site is the name under which the players know the server.
const site = "https://games.example/"

// world is a real server, and its players.
type world struct {
	t       *testing.T
	address string
	offline atomic.Bool
}

func newWorld(t *testing.T) *world {
	output, stdout := io.Pipe()
	args, ended := []string{"--listen=127.0.0.1:0", "--database=", "--data=" + t.TempDir()}, make(chan struct{})
	go func() {
		defer close(ended)
		server.Run(t.Context(), args, stdout, io.Discard, netip.Addr{})
		_ = stdout.Close()
	}()
	t.Cleanup(func() { <-ended })
	address, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return &world{t: t, address: strings.TrimSpace(address)}
}

// player opens Friends over an empty Home.
func (w *world) player(name string) *screentest.Driver {
	d := screentest.New(w.t)
	d.Input.Now, d.Settings.Name, d.Settings.Server = time.Now(), name, site
	d.Dial = func(ctx context.Context, _ string) (match.Conn, error) {
		if w.offline.Load() {
			return nil, errors.New("no network")
		}
		return websock.Dial(ctx, w.address)
	}
	d.Open(friends.New(d.Director))
	return d
}

func await(d *screentest.Driver, text string) {
	d.Until(text, func() bool { return strings.Contains(strings.Join(d.Texts(), " "), text) })
	d.Settle()
}

func awaitView(d *screentest.Driver, wanted func(*circle.View) bool) {
	d.Until("the circle", func() bool {
		all := d.Circles.Circles()
		return len(all) == 1 && all[0].View != nil && wanted(all[0].View)
	})
	d.Settle()
}

// found starts a circle, and returns the message with its link.
func found(d *screentest.Driver) string {
	d.Click("new circle")
	d.Click("circle name")
	d.Type("The Lunds")
	d.Click("join")
	await(d, "Renew the link")
	d.Click("copy link")
	return d.Clipboard.Text()
}

func join(d *screentest.Driver, message string) {
	friends.Paste(d.Director, "", message)
	await(d, "Founder: Ann")
	d.Click("join")
	await(d, "This week")
}

// busyCircle returns a founder and a member, in a circle with results of every kind.
func busyCircle(w *world) (ann, bo *screentest.Driver) {
	ann, bo = w.player("Ann"), w.player("Bo")
	cy, message, now := w.player("Charlotte Amalie Løvenskiold"), found(ann), time.Now()
	for i, d := range []*screentest.Driver{ann, bo, cy} {
		for _, name := range []string{"drain", "align", "match3"}[:i+1] {
			circletest.Daily(w.t, d.Store, name, now, uint64(i))
		}
		circletest.Level(w.t, d.Store, 2+i*i*3)
	}
	circletest.Match(w.t, ann.Store, bo.Store)
	join(bo, message)
	join(cy, message)
	for _, d := range []*screentest.Driver{ann, bo} {
		awaitView(d, func(v *circle.View) bool { return len(v.Results) == 8 && v.Members[2].Level > 0 })
		d.DropNotes()
	}
	return ann, bo
}

// reviewed stands in for the review, which the application supplies.
type reviewed struct{ *game.Session }

func (reviewed) Enter()                {}
func (reviewed) Leave()                {}
func (reviewed) Frame(*widget.Context) {}

func TestACircleShowsItsMembersResults(t *testing.T) {
	ann, bo := busyCircle(newWorld(t))
	for d, text := range map[*screentest.Driver]string{ann: "In Align you lead 1–0", bo: "In Align you trail 0–1"} {
		if !d.Shows("Charlotte Amalie Løvenskiold") || !d.Shows("3 / 3 done") {
			t.Errorf("the page shows %q", d.Texts())
		}
		d.UsePhone(390, 844)
		d.ClickText("Members")
		if !d.Shows(text) || !d.Shows("Level 15") {
			t.Errorf("the members are %q", d.Texts())
		}
		d.ClickText("Dailies")
	}
	if open := slices.DeleteFunc(ann.UI.Spots(), func(s widget.Spot) bool { return s.ID.Name != "result" }); len(open) != 3 {
		t.Errorf("Ann has finished only Drain, and can open %v", open)
	}
	ann.Review = func(_ catalog.Game, s *game.Session) screen.Screen { return reviewed{s} }
	ann.Tap("result")
	ann.Until("the review", func() bool { return ann.Depth() == 3 })
	if s := ann.Top().(reviewed); !s.Over() || s.Setup().Game != "drain" || s.Setup().Daily != "" {
		t.Errorf("the review is of %+v", s.Setup())
	}
	if bo.Tap("play"); bo.Depth() != 4 {
		t.Errorf("Play has opened %q", bo.Texts())
	}

	g, _ := catalog.Find("match3")
	ann.Open(levels.New(ann.Director, g))
	if !slices.ContainsFunc(ann.UI.Describe(nil), func(s widget.Spot) bool { return s.Label == "Bo is at level 6" }) {
		t.Errorf("the map has %v", ann.UI.Describe(nil))
	}
	ann.Audit()
}

func TestAMatchOnTheServerCountsInTheCircle(t *testing.T) {
	w := newWorld(t)
	ann, bo := w.player("Ann"), w.player("Bo")
	join(bo, found(ann))
	ann.Pop()
	ann.Settle()
	ann.Click("play a friend")
	ann.Until("the board", func() bool { create, ok := ann.Find("create"); return ok && !create.Disabled })
	ann.Click("create")
	await(ann, "Waiting for your friend")
	ann.Click("copy invitation")
	friends.Paste(bo.Director, "", ann.Clipboard.Text())
	await(bo, "Take the seat")
	bo.Click("sit")
	await(bo, "Your seat")
	for _, name := range []string{"close", "menu", "resign", "resign"} {
		bo.Click(name)
	}
	awaitView(bo, func(v *circle.View) bool { return len(v.Results) == 1 })
	awaitView(ann, func(v *circle.View) bool { return v.Members[len(v.Members)-1].Wins == 1 })
}

func TestThePageFitsEverywhere(t *testing.T) {
	ann, _ := busyCircle(newWorld(t))
	ann.Audit()
	ann.UsePhone(390, 844)
	for _, tab := range []string{"Week", "Members"} {
		ann.ClickText(tab)
		ann.AuditPhone()
	}
	for _, button := range []string{"invite", "private link", "remove", "leave"} {
		ann.Tap(button)
		ann.AuditPhone()
		ann.Press(widget.Escape)
	}
	ann.Pop()
	ann.Settle()
	ann.AuditPhone()
}

func TestTheWayInFitsEverywhereAndSendsNothingUnasked(t *testing.T) {
	w := newWorld(t)
	ann, bo := w.player("Ann"), w.player("")
	ann.Click("new circle")
	ann.Audit()
	ann.Pop()
	ann.Settle()
	message := found(ann)
	w.offline.Store(true)
	friends.Paste(bo.Director, "", message)
	await(bo, "cannot be reached")
	bo.AuditPhone()
	w.offline.Store(false)
	bo.Click("again")
	await(bo, "1 member")
	bo.Audit()
	if button, _ := bo.Find("join"); !button.Disabled && button.ID.Name != "" || len(bo.Store.Memberships()) > 0 || !friends.Undecided(bo.Director) {
		t.Errorf("with no name, Join is %+v, and the memberships %v", button, bo.Store.Memberships())
	}
	bo.Click("your name")
	bo.Type("Bo")
	bo.Press(widget.Enter)
	await(ann, "Bo")
	friends.Paste(bo.Director, "", message)
	await(bo, "This week") // a member is not asked again
}

func TestRemovingRenewingAndLeaving(t *testing.T) {
	w := newWorld(t)
	ann, bo, laptop := w.player("Ann"), w.player("Bo"), w.player("")
	message := found(ann)
	join(bo, message)
	await(ann, "Bo")
	if _, can := bo.Find("remove"); can {
		t.Error("a member can remove others")
	}
	ann.Click("remove")
	ann.Click("remove and renew")
	await(bo, "You are no longer in this circle")
	bo.AuditPhone()
	bo.Click("forget")
	await(bo, "New circle")
	friends.Paste(bo.Director, "", message)
	await(bo, "leads to no circle")

	awaitView(ann, func(v *circle.View) bool { return len(v.Members) == 1 })
	key := ann.Circles.Circles()[0].Key
	for _, name := range []string{"invite", "renew", "do renew"} {
		ann.Click(name)
	}
	awaitView(ann, func(v *circle.View) bool {
		link, valid := ann.Circles.Circles()[0].Link()
		return valid && link.Key != key && v.Link == circle.Hash(link.Key)
	})
	ann.Click("close")
	ann.Click("private link")
	ann.Click("copy link")
	friends.Paste(laptop.Director, "", ann.Clipboard.Text())
	await(laptop, "Go on as Ann")
	laptop.Click("join")
	awaitView(laptop, (*circle.View).IsFounder)

	w.offline.Store(true)
	circletest.Daily(t, ann.Store, "drain", time.Now(), 1)
	await(ann, "1 result of yours waits to be sent.")
	ann.Click("leave")
	ann.Click("do leave")
	await(ann, "your results then stay in it")
	ann.Click("cancel")
	w.offline.Store(false)
	ann.Click("leave")
	ann.Click("do leave")
	await(ann, "New circle")
	await(laptop, "You are no longer in this circle")
}
