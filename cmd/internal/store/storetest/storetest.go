// Package storetest gives tests what players of release 28e59dd have: a home with every kind of file, and a
// code of each kind. That release wrote them, and every later one must open them whole. Never change them.
//
// The home is Kim's. Kim has passed the first level of each game and three own challenges, compared results with
// Sam, and has two open matches against Sam: one by message, which the code "match-reply" answers, and a live one.
package storetest

import (
	"embed"
	"io/fs"
	"os"
	"testing"
)

// The IDs of some of the home's games.
const (
	MatchByMessage = "cl53zic2l2vawzli"
	LiveMatch      = "live329ffd4720bf5acf0aff"
	// ReviewedGame is a finished game of Drain, in which a hint was taken.
	ReviewedGame = "pdxvzta6i4gquyiq"
)

//go:embed testdata
var released embed.FS

// ReleasedHome returns a new folder that holds a copy of the home.
func ReleasedHome(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	home, err := fs.Sub(released, "testdata/home")
	if err == nil {
		err = os.CopyFS(dir, home)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// ReleasedCode returns the message in testdata/codes/NAME.txt, as the window copied it.
func ReleasedCode(t testing.TB, name string) string {
	t.Helper()
	text, err := released.ReadFile("testdata/codes/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
