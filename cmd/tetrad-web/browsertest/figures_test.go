//go:build !js

package browsertest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/play/search/worker"
	"tetrad/game"
)

// Each benchmark here makes its measurement once, whatever b.N is. The methods are in docs/performance.md.

// paste opens a record, as if it were pasted.
func (p tab) paste(record search.Record) {
	p.t.Helper()
	p.run(`(() => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", ` + quote(string(game.Record(record).JSON())) + `);
		document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
	})()`)
}

// playedOut returns a game after so many plain moves, or at its end.
func playedOut(t testing.TB, keys string, most int) search.Record {
	session, _, err := games.Open(game.Record(recordOf(t, keys)))
	for i := 0; err == nil && i < most && !session.Over(); i++ {
		moves := session.State().Moves()
		_, err = session.Play(moves[i*7%len(moves)])
	}
	if err != nil {
		t.Fatal(err)
	}
	return search.Record(session.Record())
}

// openMeasured opens the game with meters in its page, which reset() sets to zero.
func openMeasured(b *testing.B) tab {
	p := openBrowser(b, chromedp.WindowSize(800, 740))
	p.open(serve(b))
	p.run(`(() => {
		(window.reset = () => { window.meter = {frames: 0, pause: 0, searches: 0}; })();
		const resume = Go.prototype._resume, frame = requestAnimationFrame, start = startWorker;
		Go.prototype._resume = function () {
			resume.call(this);
			window.memory = this.mem.byteLength;
		};
		window.requestAnimationFrame = (draw) => { meter.frames++; return frame(draw); };
		window.startWorker = (listen) => start((report) => { listen(report); meter.searches += report.final; });
		let last = performance.now();
		setInterval(() => { meter.pause = Math.max(meter.pause, -last + (last = performance.now())); }, 4);
	})()`)
	return p
}

func BenchmarkDownload(b *testing.B) {
	var asked sync.Map
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Service-Worker") != "" { // it fetches the rest, which no move waits for
			http.NotFound(w, r)
			return
		}
		asked.Store(r.URL.Path, true)
		http.FileServer(http.Dir(site)).ServeHTTP(w, r)
	}))
	defer server.Close()
	p := openBrowser(b, chromedp.Flag("accept-lang", "de"))
	p.open(server.URL + "/")
	p.awaitPage(`document.documentElement.lang === "de"`)
	p.search(search.Request{Kind: search.Advise, Record: recordOf(b, `"game": "align"`), Budget: game.Budget{Nodes: 1}})
	p.close()
	var packed bytes.Buffer
	asked.Range(func(path, _ any) bool {
		if path == "/" {
			path = "index.html"
		}
		data, err := os.ReadFile(filepath.Join(site, path.(string)))
		before, w := packed.Len(), brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
		if _, _ = w.Write(data); w.Close() != nil || err != nil {
			b.Error(path, err)
		}
		b.Log(path, packed.Len()-before)
		return true
	})
	b.ReportMetric(float64(packed.Len())/1e6, "MB")
}

func BenchmarkFrame(b *testing.B) {
	output := goTest(b, ".", nil, "-test.run=^$", "-test.bench=FrameInBrowser", "-test.benchtime=1x")
	for _, found := range regexp.MustCompile(`(\d+) (\w+)-ns`).FindAllStringSubmatch(output, -1) {
		browser, _ := strconv.ParseFloat(found[1], 64)
		g, _ := games.Find(found[2])
		b.ReportMetric(browser/1e3, g.Name+"-µs")
		b.ReportMetric(browser/float64(frameTime(b, g)), g.Name+"-times")
	}
}

func BenchmarkAlignSearch(b *testing.B) {
	r := search.Request{Kind: search.Advise, Record: playedOut(b, `"game": "align", "lattice": "cube-5"`, 10), Budget: game.Budget{Level: game.Max, Nodes: 10_000}}
	p := openMeasured(b)
	p.paste(r.Record) // Home would go on drawing
	p.awaitRest()
	browser, desktop := time.Hour, time.Hour
	for range 7 {
		began := time.Now()
		there := p.search(r)
		browser, began = min(browser, time.Since(began)), time.Now()
		here := new(worker.Worker).Search(b.Context(), r, nil)
		if desktop = min(desktop, time.Since(began)); there.Advice.Move != here.Advice.Move {
			b.Fatalf("the browser advises %+v, and the desktop %+v", there, here)
		}
	}
	b.ReportMetric(float64(browser.Milliseconds()), "browser-ms")
	b.ReportMetric(float64(browser)/float64(desktop), "times")
}

func BenchmarkPause(b *testing.B) {
	p := openMeasured(b)
	for _, c := range []struct {
		name    string
		buttons []string
		record  search.Record
	}{
		{"align-hint", []string{"Hint"}, playedOut(b, `"game": "align"`, 10)},
		{"2048-hint", []string{"Hint", "Show me"}, playedOut(b, `"game": "2048", "seed": 1`, 10)},
		{"align-review", []string{"Review"}, playedOut(b, `"game": "align"`, 1000)},
		{"2048-review", []string{"Review"}, playedOut(b, `"game": "2048", "seed": 2, "size": "6x6"`, 10_000)},
	} {
		p.paste(c.record)
		p.awaitRest()
		longest := p.longestTask(func() {
			p.run(`reset()`)
			p.press(c.buttons...)
			p.awaitPage(`meter.searches > 0`)
			p.awaitRest()
			b.ReportMetric(eval[float64](p, `meter.pause`), c.name+"-ms")
		})
		b.ReportMetric(float64(longest.Milliseconds()), c.name+"-CPU-ms")
	}
}

// longestTask returns the most CPU time that the page's thread takes at a stretch, which other programs hardly change.
func (p tab) longestTask(during func()) (longest time.Duration) {
	ctx, cancel := context.WithTimeout(p.ctx, 3*patience)
	defer cancel()
	batches, complete := chromedp.Events(ctx, tracing.DataCollected), chromedp.Events(ctx, tracing.TracingComplete)
	config := tracing.TraceConfig{IncludedCategories: []string{"disabled-by-default-devtools.timeline"}}
	if _, err := chromedp.Call(ctx, tracing.Start, tracing.StartParams{TraceConfig: &config}); err != nil {
		p.t.Fatal(err)
	}
	during()
	type thread struct{ Pid, Tid int }
	most, pages := map[thread]int{}, []thread{}
	var reading sync.WaitGroup
	reading.Go(func() {
		for batch, err := range batches {
			if err != nil {
				return
			}
			for _, data := range batch.Value {
				var event struct {
					thread
					Name string
					Tdur int
					Args struct{ Name string }
				}
				_ = json.Unmarshal(data, &event) // an event of another shape is no task
				if event.Name == "RunTask" {
					most[event.thread] = max(most[event.thread], event.Tdur)
				} else if event.Args.Name == "CrRendererMain" {
					pages = append(pages, event.thread)
				}
			}
		}
	})
	if _, err := chromedp.Call(ctx, tracing.End, cdp.Empty{}); err != nil {
		p.t.Fatal(err)
	}
	for _, err := range complete {
		if err != nil {
			p.t.Fatal(err)
		}
		break
	}
	time.Sleep(time.Second) // for the batches that are queued
	cancel()
	reading.Wait()
	for _, page := range pages {
		longest = max(longest, time.Duration(most[page])*time.Microsecond)
	}
	return longest
}

func BenchmarkMemory(b *testing.B) {
	p := openMeasured(b)
	names := games.Names()
	for i := range 100 {
		p.run(`reset()`)
		p.paste(playedOut(b, fmt.Sprintf(`"game": %q, "seed": %d`, names[i%len(names)], i+1), 200))
		p.awaitPage(`meter.frames >= 1`)
	}
	b.ReportMetric(eval[float64](p, `memory`)/(1<<20), "MiB")
}

func BenchmarkRest(b *testing.B) {
	p := openMeasured(b)
	for _, name := range games.Names() {
		p.paste(playedOut(b, `"seed": 1, "game": "`+name+`"`, 2))
		p.awaitRest()
		p.run(`reset(); new Promise((done) => setTimeout(done, 5000))`)
		b.ReportMetric(eval[float64](p, `meter.frames`), name+"-frames")
	}
}

// awaitRest waits for a second without a frame.
func (p tab) awaitRest() {
	p.t.Helper()
	p.run(`(async () => {
		for (let before = -1; before !== meter.frames; await new Promise((done) => setTimeout(done, 1000))) before = meter.frames;
	})()`)
}
