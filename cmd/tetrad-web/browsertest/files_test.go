//go:build !js

package browsertest

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storetest"
)

// stores waits until the files whose names begin alike hold some text, white space apart. It reads the documented format.
func (p tab) stores(prefix, text string) {
	p.t.Helper()
	p.awaitPage(`(indexedDB.open("tetrad").onsuccess = (e) => e.target.result.transaction("blocks").objectStore("blocks").getAll().onsuccess =
		({target}) => { window.blocks = target.result; e.target.result.close() },
		window.blocks?.filter((b) => b.data && b.name.startsWith(` + quote(prefix) + `)).map((b) => new TextDecoder().decode(b.data))
			.join("").replace(/\s/g, "").includes(` + quote(text) + `))`)
}

func (p tab) toFront() { command(p, page.BringToFront, struct{}{}) }

func TestNoMoveIsLostAtAPlainAddress(t *testing.T) {
	address := strings.Replace(serve(t), "127.0.0.1", "tetrad.test", 1)
	first := openBrowser(t, chromedp.WindowSize(800, 690), chromedp.Flag("host-resolver-rules", "MAP tetrad.test 127.0.0.1"))
	// This tab hears of no other, so only its transactions can protect what they have stored.
	first.prepare(`BroadcastChannel = class { postMessage() {} }; addEventListener("focus", (e) => e.target === window && e.stopImmediatePropagation())`)
	first.open(address)
	if eval[bool](first, "isSecureContext") {
		t.Fatal("the address is no plain one")
	}
	first.paste(recordOf(t, `"game": "2048", "seed": 7, "board": [". . . .", ". 2 . .", ". . . .", ". . . ."]`))
	first.move("left")
	first.open(address)
	first.sees("This browser may delete your games")
	first.press("Continue")
	first.sees("Undo")

	second := first.another()
	second.open(address)
	second.press("Continue")
	second.move("down")
	second.stores("saves/", `"left","down"]`)
	first.toFront()
	first.move("right")
	first.stores("saves/", `"left","right"]`)
	first.stores("history/", `"left","down"]`)

	// The last move of a game takes several writes, and the tab closes before it has heard that the first is stored.
	second.toFront()
	second.press("Home")
	second.sees("Today")
	second.paste(recordOf(t, `"game": "drain", "board": ["1 1"]`))
	second.stores("saves/drain", `"drain"`)
	second.fill("Move", "0,0")
	second.run(`void Object.defineProperty(IDBTransaction.prototype, "oncomplete", {set() {}})`)
	second.do(chromedp.KeyEvent(kb.Enter))
	second.close()
	first.stores("saves/drain", `"0,0"]`)
	first.stores("scores", `"drain"`)
	first.stores("history.jsonl", `"drain"`)
}

func TestPlayGoesOnWhenStorageIsFullOrRefused(t *testing.T) {
	p, address := openBrowser(t, chromedp.WindowSize(800, 690)), serve(t)
	playOn := func(cause string) {
		p.paste(recordOf(t, `"game": "2048", "seed": 7`))
		p.sees(cause)
		p.move("left")
		if got := p.move("down"); !strings.Contains(got, "Score") {
			t.Errorf("a move is answered %q", got)
		}
	}
	p.open(address)
	p.run(`window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`)
	playOn("storage is full")
	p.run(`IDBObjectStore.prototype.put = put`)
	p.move("right")
	p.stores("saves/", `"left","down","right"]`)

	p.prepare(`indexedDB.open = () => { throw new DOMException("", "SecurityError") }`)
	p.open(address)
	playOn("refuses to store")
}

func TestABackupGoesFromTheDesktopToTheBrowserAndBack(t *testing.T) {
	home, downloads := storetest.ReleasedHome(t), t.TempDir()
	desktop := store.Open(disk.At(home), nil)
	defer desktop.Close()
	long := strings.Repeat("# a file of several blocks\n", 6000)
	must(t, desktop.SaveChallenges("notes.txt", []byte(long)))
	archive, err := desktop.Backup()
	must(t, err)
	picked := filepath.Join(home, "kept.zip")
	must(t, os.WriteFile(picked, archive, 0o600))

	p, address := openBrowser(t, chromedp.WindowSize(800, 690)), serve(t)
	_, err = chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	must(t, err)
	p.open(address)
	p.paste(recordOf(t, `"game": "2048", "seed": 99`))
	p.move("left")
	p.press("Home", "More", "Settings")
	p.sees("Restore")
	p.do(chromedp.SetUploadFiles("input[type=file]", []string{picked}))
	p.sees("The backup is merged")
	p.atHome()
	p.open(address)
	p.press("More", "Settings")
	p.press("Back up")
	p.sees("Downloaded as tetrad-backup-")
	var found []string
	for began := time.Now(); len(found) == 0; time.Sleep(25 * time.Millisecond) {
		if found, _ = filepath.Glob(filepath.Join(downloads, "*.zip")); time.Since(began) > patience {
			t.Fatal("nothing was downloaded")
		}
	}

	archive, err = os.ReadFile(found[0])
	must(t, err)
	home = t.TempDir()
	other := store.Open(disk.At(home), nil)
	defer other.Close()
	must(t, other.Restore(archive))
	notes, _ := os.ReadFile(filepath.Join(home, "challenges", "notes.txt"))
	if current, _, _ := other.Current("2048"); current.Seed != 99 && !holdsSeed(other, 99) {
		t.Error("the browser's own game is lost")
	}
	if string(notes) != long || len(other.History()) < len(desktop.History()) || !reflect.DeepEqual(other.Results("drain"), desktop.Results("drain")) {
		t.Errorf("came back with %d bytes of notes, %d games and the results %v", len(notes), len(other.History()), other.Results("drain"))
	}
}

func holdsSeed(files *store.Store, seed uint64) bool {
	for _, entry := range files.History() {
		if record, err := files.Recall(entry); err == nil && record.Seed == seed {
			return true
		}
	}
	return false
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
