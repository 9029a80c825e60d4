//go:build !js

package browsertest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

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
	answer := eval[string](p, fmt.Sprintf(`new Promise((done) => {
		window.hear = (report) => report.failure ? done(JSON.stringify({Failure: report.failure})) : report.final && done(report.result);
		(window.worker ??= startWorker((report) => hear(report))).ask(%s);
	})`, quote(string(request))))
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

func TestWorkersSurviveMissingPartsAndInterruptions(t *testing.T) {
	var missing atomic.Value
	missing.Store("worker.js")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name := path.Base(r.URL.Path); name {
		case missing.Load(), "offline.js":
			http.NotFound(w, r)
		case "kernel.wasm": // as a browser without SIMD sees it
			_, _ = w.Write([]byte("\x00asm\x01\x00\x00\x00\xfd"))
		default:
			http.FileServer(http.Dir(site)).ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	p := openBrowser(t, chromedp.WindowSize(800, 740))
	p.open(server.URL + "/")
	p.run(`window.searches = {ended: 0, answered: 0, failed: 0};
		window.startWorker = ((start) => (listen) => {
			const worker = start((report) => { searches[report.failure ? "failed" : "answered"] += Boolean(report.failure || report.final); listen(report); });
			// A review is swapped for a search that does not end.
			return {ask: (request) => worker.ask(request.includes('"review"') ? endless : request), end() { searches.ended++; worker.end(); }};
		})(startWorker)`)
	const told = "The computer cannot think just now"

	p.paste(recordOf(t, `"game": "align", "players": [{"computer": "max"}, {}]`))
	p.sees(told)
	missing.Store("networks.bin")
	p.awaitPage(`searches.answered === 1`) // with no input
	p.awaitPage(control("Hint"))

	p.paste(recordOf(t, `"game": "2048", "seed": 1`))
	p.sees("Best")
	p.run(`searches.failed = 0`)
	p.press("Hint", "Show me")
	p.awaitPage(`searches.failed === 1`)
	p.sees(told)
	missing.Store("de.po")
	p.press("Hint")
	p.awaitPage(`searches.answered === 2`)

	// A move is judged while a review runs, and leaving interrupts that.
	endless, _ := json.Marshal(search.Request{Kind: search.Advise, Record: recordOf(t, `"game": "align"`), Budget: game.Budget{Level: game.Max, Time: time.Hour}})
	p.run(`window.endless = ` + quote(string(endless)))
	p.paste(recordOf(t, `"game": "align", "lattice": "cube-4", "target": 1, "moves": ["0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,0,3", "3,0,0"]`))
	p.press("Review", "Previous move")
	p.move("2,2,1")
	p.awaitPage(`searches.answered === 3`)
	p.run(`searches.ended = 0`)
	p.run(`history.back()`)
	p.awaitPage(`searches.ended === 1`)

	p.open(server.URL + "/")
	p.press("More", "Settings", "English", "Deutsch")
	p.sees("de.po cannot be read, so the game is in English: the download failed")
}
