package challenge

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"tetrad/cmd/internal/store"
	"tetrad/game/align"
)

// The digest is of the positions and goals that released programs give for these dates.
func TestNoDateChangesItsPuzzle(t *testing.T) {
	digest := sha256.New()
	east := time.FixedZone("east", 13*60*60)
	for day := time.Date(2020, 1, 1, 0, 1, 0, 0, east); day.Year() < 2030; day = day.AddDate(0, 0, 1) {
		_, record, err := align.Start(dailyPuzzle(day))
		if err != nil {
			t.Fatal(err)
		}
		_, _ = fmt.Fprintln(digest, record.Challenge.ID, store.DealKey(record))
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)); got != "53d0e581c67a52aabfa456e2e3acf60e7d8097389d1013775a76898620b5b122" {
		t.Errorf("the dailies have changed: %s", got)
	}
}

func TestEveryPuzzleOfARotationIsBuiltInAndShort(t *testing.T) {
	for _, r := range rotations {
		for _, id := range r.ids {
			if pack, i, ok := Builtin().Find(id); !ok || pack.Challenges[i].Record.Challenge.Within > 5 {
				t.Errorf("%s is missing or too long", id)
			}
		}
	}
}
