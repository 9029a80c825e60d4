//go:build !js

package browsertest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/search"
	"tetrad/game"
)

// recordOf returns the normalised record that has some keys.
func recordOf(t testing.TB, keys string) search.Record {
	t.Helper()
	record, _, err := game.ReadRecord("test", strings.NewReader(`{"format": 2, `+keys+`}`))
	if err != nil {
		t.Fatal(err)
	}
	session, _, err := games.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return search.Record(session.Record())
}

// search has one of the site's workers answer a request, as the game would.
func (p tab) search(r search.Request) (result search.Result) {
	p.t.Helper()
	request, err := json.Marshal(r)
	if err != nil {
		p.t.Fatal(err)
	}
	quoted, _ := json.Marshal(string(request))
	answer := eval[string](p, fmt.Sprintf(`new Promise((done) => {
		window.hear = (report) => report.failure ? done(JSON.stringify({Failure: report.failure})) : report.final && done(report.result);
		(window.worker ??= startWorker((report) => hear(report))).ask(%s);
	})`, quoted))
	if err := json.Unmarshal([]byte(answer), &result); err != nil {
		p.t.Fatal(err)
	}
	return result
}

func TestTimeEndsEverySearchInAWorker(t *testing.T) {
	p := openBrowser(t)
	p.open(serve(t))
	budget := game.Budget{Level: game.Max, Time: 200 * time.Millisecond}
	for _, name := range games.Names() {
		r := search.Request{Kind: search.Advise, Record: recordOf(t, `"seed": 1, "game": "`+name+`"`), Budget: budget}
		if result := p.search(r); result.Advice.Move == "" {
			t.Errorf("no move in %s: %s", name, result.Failure)
		}
	}
	if result := p.search(search.Request{Kind: search.TestFairness, Record: recordOf(t, `"game": "align"`), Games: 1e9, Budget: budget}); result.Failure != "" {
		t.Error(result.Failure)
	}
}
