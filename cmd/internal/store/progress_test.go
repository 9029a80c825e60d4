package store

import (
	"fmt"
	"os"
	"testing"
	"time"
)

func TestProgressAddsUpTheAttemptsOfTwoCopies(t *testing.T) {
	left := openEmpty(t)
	right := openAt(t, left.Dir())
	for _, s := range []*Store{left, right} {
		s.Progress()
		s.AddAttempt(Attempt{Challenge: "one", Score: 900, When: noon})
	}
	left.AddAttempt(Attempt{Challenge: "one", Stars: 3, Score: 50, When: noon})
	right.AddAttempt(Attempt{Challenge: "one", Stars: 1, Score: 70, When: noon.Add(time.Hour)})
	right.AddAttempt(Attempt{Challenge: "two", Skipped: true, When: noon})
	for _, stars := range []int{0, 2, 0} { // one game that ends again after undo
		right.AddAttempt(Attempt{ID: "game", Challenge: "three", Stars: stars, When: noon})
	}
	left.Flush()
	right.Close()
	want := map[string]Progress{
		"one":   {Stars: 3, Score: 70, Failures: 2, When: noon.Add(time.Hour)},
		"two":   {Skipped: true, When: noon},
		"three": {Stars: 2, When: noon},
	}
	equal(t, "progress", left.Progress(), want)

	put(t, pathOf(left, left.attempts.name), contents(t, pathOf(left, left.attempts.name))+`{"format":1,"id":"cut short by a ki`)
	equal(t, "after a kill", reopen(t, left).Progress(), want)
}

func TestADamagedReviewIsAMiss(t *testing.T) {
	s := openEmpty(t)
	s.KeepReview("../a game", []byte("two\nlines"))
	s.Flush()
	data, _ := s.Review("../a game")
	equal(t, "review", string(data), "two\nlines")
	s.Flush() // looking at a review writes it again
	whole := contents(t, pathOf(s, reviewName("../a game")))
	for _, text := range []string{"", whole[:len(whole)-1], whole + "x"} {
		put(t, pathOf(s, reviewName("../a game")), text)
		_, found := s.Review("../a game")
		equal(t, "found", found, false)
	}
	noNotice(t, s)
}

func TestTheReviewsLookedAtLongestAgoAreDropped(t *testing.T) {
	s := openEmpty(t)
	for n := range maxReviews {
		path := pathOf(s, reviewName(fmt.Sprint(n)))
		put(t, path, digest(nil)+"\n")
		must(t, os.Chtimes(path, time.Time{}, time.Unix(int64(n+1), 0)))
	}
	s.Review("0")
	s.KeepReview("new", nil)
	s.Flush()
	for key, want := range map[string]bool{"0": true, "1": false, "2": true, "new": true} {
		_, found := s.Review(key)
		equal(t, key, found, want)
	}
}
