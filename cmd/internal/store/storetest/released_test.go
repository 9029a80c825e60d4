package storetest_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/cli"
	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storetest"
	"tetrad/game"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// openHome opens a copy of the home, and fails the test if the store has anything to report of it.
func openHome(t *testing.T) *store.Store {
	files := store.Open(disk.At(storetest.ReleasedHome(t)), nil)
	t.Cleanup(func() {
		files.Close()
		equal(t, "notices", files.Notices(), nil)
	})
	return files
}

func stored(t *testing.T, files *store.Store, gameName, id string) *game.Session {
	t.Helper()
	record, found := files.Find(gameName, id)
	if !found {
		t.Fatalf("the game %s is gone", id)
	}
	session, _, err := games.Open(record)
	must(t, err)
	return session
}

// command runs a command on a copy of the home, and returns what it prints.
func command(t *testing.T, input string, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if cli.Run(args, strings.NewReader(input), &stdout, &stderr, nil, nil, disk.At(storetest.ReleasedHome(t))) != 0 || stderr.Len() > 0 {
		t.Fatalf("%v: %s", args, &stderr)
	}
	return stdout.Bytes()
}

func TestEveryGameOpens(t *testing.T) {
	files := openHome(t)
	for name, want := range map[string]string{"align": "3 of 3, [0 0]", "drain": "5 of 6, [0]", "match3": "5 of 6, [540]", "2048": "5 of 6, [8]"} {
		g, err := games.Find(name)
		must(t, err)
		_, summary, _ := files.Current(name)
		session := files.Load(name, g.Rules)
		equal(t, name, fmt.Sprintf("%d of %d, %v", session.Played(), session.Len(), session.State().Scores()), want)
		equal(t, name+"'s summary", summary.Scores, session.State().Scores())
		_, hasSetup := files.Setup(name)
		equal(t, name+" has a set-up", hasSetup, true)
	}
	equal(t, "games in the history", len(files.History()), 11)
	for _, e := range files.History() {
		session := stored(t, files, e.Game, e.ID)
		equal(t, e.ID, fmt.Sprint(session.Played(), session.Over(), session.State().Scores()), fmt.Sprint(e.Moves, e.Over, e.Scores))
	}
	var open []string
	for _, e := range files.Matches("align") {
		open = append(open, e.ID)
	}
	equal(t, "open matches", open, []string{storetest.LiveMatch, storetest.MatchByMessage})

	reviewed := stored(t, files, "drain", storetest.ReviewedGame).Record()
	data, _ := files.Review(review.Key(reviewed))
	_, kept := review.Decode(data, reviewed)
	equal(t, "the review is kept", kept, true)
}

func TestSettingsAndBoardsOpen(t *testing.T) {
	files, want := openHome(t), store.DefaultSettings()
	want.Name, want.ColourBlind, want.Volume, want.Threats, want.Animation = "Kim", true, 40, true, store.None
	equal(t, "settings", files.Settings(), want)
	draft, _ := files.Draft()
	equal(t, "cells of the draft", len(draft.Design.Cells), 61)
	cells := map[string]int{}
	for _, file := range files.ListLattices() {
		file = file.Load()
		must(t, file.Err)
		cells[file.Name] = file.Lattice.Len()
	}
	equal(t, "own lattices", cells, map[string]int{"Notched": 63, "Slab": 40})
}

func TestScoresAndStarsAreAllThere(t *testing.T) {
	var tables []struct {
		Label        string
		Played, Best int
	}
	must(t, json.Unmarshal(command(t, "", "scores", "--json"), &tables))
	equal(t, "scores", fmt.Sprint(tables), "[{Notched · first line wins 1 3} {6 × 5 · 3 colours 1 54} "+
		"{Endless · 8 × 8 · 6 colours · plain 1 540} {30 Moves · 8 × 8 · 6 colours 1 2470} {4 × 4 1 8}]")

	var listed []struct {
		Game, Name string
		Stars      int
	}
	must(t, json.Unmarshal(command(t, "", "challenge", "list", "--json"), &listed))
	var starred []string
	for _, c := range listed {
		if c.Stars > 0 {
			starred = append(starred, fmt.Sprint(c.Name, " ", c.Stars))
		}
	}
	equal(t, "stars", starred, []string{"First forks 1 3", "Layer Cake 3", "Checkers 3", "Two rows 3", "First Fruit 3", "Dominoes 3", "Eight 3"})
}

// These keys are hashes of a record's printed JSON. If one changes, players lose what is filed under it.
func TestHashedKeysNeverChange(t *testing.T) {
	files := openHome(t)
	for _, c := range []struct {
		game, id, deal string
		rivals         int
	}{
		{"drain", "mmt5x7e24sjhylud", "e1407fe7706100dcd5ae", 0},
		{"drain", "l4beg3uz5p3oqmam", "470b2a528fc88e34afdb", 1},
		{"align", "rl57fevytqno7wkf", "52994dd7360f39b8e39c", 1},
		{"2048", "mwvgebvut5tnojmp", "49f857cef372e8f5d575", 1},
		{"match3", "5ex35ze7eo6cp5th", "80a985104c76a1086270", 1},
		{"match3", "daily-match3-2026-12-29-moves", "278e7008b9e03d44a8a7", 1},
		{"drain", storetest.ReviewedGame, "76e234f8573fc9ed64b9", 0},
		{"2048", "yxgx6krspcz7p35l", "5f27ebc0fa81917f4fee", 0},
		{"match3", "prip4gg4oc7vtjsy", "ca0f31c57b5362359131", 0},
	} {
		session := stored(t, files, c.game, c.id)
		equal(t, "deal of "+c.id, store.DealKey(session.Setup()), c.deal)
		own, _ := files.OwnBest(c.deal)
		equal(t, "digest of the moves of "+c.id, store.NewBestResult(store.Board{}, session).Line, own.Line)
		equal(t, "friends on "+c.deal, len(files.Rivals(c.deal)), c.rivals)
	}

	hinted := stored(t, files, "drain", storetest.ReviewedGame).Record()
	equal(t, "ID from a record", store.IDOf(hinted), "a8bc756c5b3be62fbe4a")
	equal(t, "the hint's key is there", files.Seen("hinted-a9d96af12f40ea827a98"), true)
	g, err := games.Find("drain")
	must(t, err)
	again, err := table.Start(g.Kind, game.Record{Seed: 11, Size: hinted.Size, Colours: 3}, table.Options{Files: files})
	must(t, err)
	equal(t, "the deal is still a hinted one", again.Session().Setup().UsedHint, true)

	key := store.FairnessKey(stored(t, files, "align", "hmokskkkc57onelf").Setup())
	equal(t, "fairness key", key, "76cd5e73bf5d57b563dd")
	fairness, _ := files.Fairness(key)
	equal(t, "fairness", fairness, store.Fairness{Games: 40, FirstWins: 26, SecondWins: 13, Draws: 1, MeanMargin: 0.325})
}

func TestEveryKindOfCodeOpens(t *testing.T) {
	for name, want := range map[string]string{
		"position-2048": "5 [8]", "position-drain": "5 [0]", "position-match3": "5 [540]", "own-lattice": "7 [3 0]",
		"level-2048": "3 [112]", "level-align": "3 [3 0]", "level-drain": "3 [1082]", "level-match3": "3 [7090]",
		"own-challenge": "3 [1004]", "result": "7 [54]", "daily": "30 [2340]", "match-opening": "1 [0 0]", "match-reply": "4 [0 0]",
	} {
		var report struct{ Points, Scores []int }
		must(t, json.Unmarshal(command(t, storetest.ReleasedCode(t, name), "replay", "-", "--json"), &report))
		equal(t, name, fmt.Sprint(len(report.Points), report.Scores), want)
	}
	invitation, err := live.ReadInvitation(storetest.ReleasedCode(t, "invitation"))
	must(t, err)
	equal(t, "the invitation's addresses", invitation.Addresses, []string{"127.0.0.1:35601"})
}

func TestAnUnfinishedLiveMatchGoesOnByMessage(t *testing.T) {
	d := screentest.At(t, disk.At(storetest.ReleasedHome(t)))
	a := app.App{Director: d.Director, UI: d.UI}
	must(t, a.Start(launch.Request{}))
	d.Root = a.Frame
	matches := d.Matches()
	friends.OpenMatch(d.Director, matches[slices.IndexFunc(matches, func(m live.Listed) bool { return m.ID == storetest.LiveMatch })])
	d.Settle()
	d.Click("share")
	sent, err := sharecode.Read("the code", strings.NewReader(d.Clipboard.Text()))
	must(t, err)
	equal(t, "the moves in its code", sent.Record.Moves, []game.Move{"4,4,4", "0,4,4", "4,0,4"})

	reply := match.Seated(sent.Record, 1)
	reply.Moves = append(reply.Moves, "1,1,1")
	must(t, friends.Open(d.Director, sharecode.Shared{Record: reply, Coded: true}))
	stored, _ := d.Store.Find("align", storetest.LiveMatch)
	equal(t, "the moves after the friend's reply", stored.Moves, reply.Moves)
}

func TestBrowsingChangesNothing(t *testing.T) {
	dir := storetest.ReleasedHome(t)
	released := contents(t, dir)
	browse(t, dir)
	first := contents(t, dir)
	// Once, the stars of own challenges are added again under keys that do not depend on file names.
	if strings.HasPrefix(first["progress.jsonl"], released["progress.jsonl"]) {
		released["progress.jsonl"] = first["progress.jsonl"]
	}
	equal(t, "files", first, released)
	browse(t, dir)
	equal(t, "files after a second visit", contents(t, dir), first)
}

func browse(t *testing.T, dir string) {
	d := screentest.At(t, disk.At(dir))
	a := app.App{Director: d.Director, UI: d.UI}
	must(t, a.Start(launch.Request{}))
	d.Root = a.Frame
	d.Settle()
	for _, page := range []string{"history", "scores", "friends", "calendar", "settings"} {
		if _, onHome := d.Find(page); !onHome {
			d.Click("more")
		}
		if d.Click(page); d.Depth() != 2 {
			t.Fatalf("%s did not open", page)
		}
		d.Press(widget.Escape)
		d.Settle()
	}
	d.Packs()
	d.Settings.Language = "sv"
	d.Click("more")
	equal(t, "the own translation shows", d.Shows("Inställningar"), true)
	d.Settings.Language = ""
	d.Settle()
	equal(t, "notices", d.Notices(), nil)
	d.Close()
}

// contents returns the text of every file that has any, by its path.
func contents(t *testing.T, dir string) map[string]string {
	all, home := map[string]string{}, os.DirFS(dir)
	must(t, fs.WalkDir(home, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(home, name)
		if len(data) > 0 {
			all[name] = string(data)
		}
		return err
	}))
	return all
}
