package browsertest

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// comparison is what the desktop hands to the same test in the browser.
type comparison struct {
	// Records holds the text of each file by its name.
	Records map[string]string
	Answers map[string]string
}

// answers works out all that must be the same everywhere, each under a name that says what it is.
func answers(t *testing.T, records map[string]string) map[string]string {
	found := map[string]string{}
	for name, text := range records {
		found[name] = replayed(t, text)
	}
	for _, g := range games.All() {
		for days := range 60 {
			day := time.Date(2027, 1, 1+7*days+days%7, 0, 0, 0, 0, time.UTC)
			daily, err := challenge.DailyOf(g, day)
			if err != nil {
				t.Fatal(err)
			}
			name := "the daily " + g.Name + " of " + day.Format(time.DateOnly)
			found[name] = playedOn(t, daily, 20)
			if g.Par != nil && days == 0 {
				found["the par of "+name] = fmt.Sprint(g.Par(daily))
			}
		}
		for i, offer := range g.Offers() {
			offer.Seed = 1<<40 + uint64(i)
			name := fmt.Sprintf("%s on %v %v", g.Name, offer.Mesh, offer.Size)
			found[name] = playedOn(t, offer, 200)
			if g.Par != nil {
				found["the par of "+name] = fmt.Sprint(g.Par(offer))
			}
		}
	}
	library, _ := i18n.OpenLibrary(nil)
	for _, code := range library.Codes() {
		found["the names of "+code] = fmt.Sprintln(i18n.Names(code))
	}
	return found
}

// replayed returns the digest of a file's game, or why it is refused.
func replayed(t *testing.T, text string) string {
	record, _, err := game.ReadRecord("test", strings.NewReader(text))
	if err != nil {
		return err.Error()
	}
	return playedOn(t, record, 0)
}

// playedOn adds some moves to a record, and returns a digest of the game.
func playedOn(t *testing.T, record game.Record, more int) string {
	session, _, err := games.Open(record)
	if err != nil {
		return err.Error()
	}
	for i := 0; i < more && !session.Over(); i++ {
		moves := session.State().Moves()
		if _, err := session.Play(moves[i*i%len(moves)]); err != nil {
			t.Fatal(err)
		}
	}
	progress, _ := session.Progress()
	state, record := session.State(), session.Record()
	data, err := json.Marshal([]any{
		record.JSON(), store.DealKey(record), session.Points(), session.Outcome(), progress, session.LastSteps(), state.Scores(), state.Moves(),
	})
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("scores %v, digest %.8x", state.Scores(), sha256.Sum256(data))
}
