//go:build !js

package browsertest

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"tetrad/cmd/internal/server"
	"tetrad/game"
)

// startServer runs tetrad-server on loopback, with its database in a folder, and returns its URL.
func startServer(t *testing.T, listen, data string) (url string, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	var running sync.WaitGroup
	running.Go(func() {
		server.Run(ctx, []string{"--listen=" + listen, "--data=" + data, "--web=" + site}, stdout, io.Discard, netip.Addr{})
		_ = stdout.Close()
	})
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	url, err := bufio.NewReader(printed).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(url), stop
}

// desktop returns a command of the desktop program, for a new player.
func desktop(t *testing.T, args ...string) *exec.Cmd {
	program := filepath.Join(filepath.Dir(site), "tetrad")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "tetrad/cmd/tetrad").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env, command.Stderr = append(os.Environ(), "TETRAD_HOME="+t.TempDir()), os.Stderr
	return command
}

const myTurn = `document.title.includes("Your turn")`

// takeFree types one of a few spheres that is free.
func (p tab) takeFree() {
	p.t.Helper()
	for _, sphere := range strings.Fields("1,0,0 3,0,1 1,3,0 0,2,3 2,3,3") {
		if strings.Contains(p.move(sphere), "Sam plays") {
			return
		}
	}
	p.t.Fatalf("no sphere could be taken:\n%s", p.text())
}

func TestAPhonePlaysTheDesktopThroughAServerThatRestarts(t *testing.T) {
	data := t.TempDir()
	url, stop := startServer(t, "127.0.0.1:0", data)
	host := desktop(t, "host", "align", "--server", url, "--lattice", "cube-4", "--target", "1", "--clock", "10m+5s",
		"--player1", "Kim", "--no-window", "--time", "20ms")
	stdout, err := host.StdoutPipe()
	must(t, err)
	must(t, host.Start())
	printed := bufio.NewReader(stdout)
	link, err := printed.ReadString('\n')
	must(t, err)

	p := openPhone(t, strings.TrimSpace(link))
	p.sees("Kim invites you")
	p.fill("Your name", "Sam")
	p.swipe(p.middleOf("sit"))
	p.until(myTurn + ` && location.hash === ""`)

	stop()
	p.sees("There is no connection")
	p.takeFree()
	p.sees("not sent yet")
	p.stores("live/", "unsent")
	startServer(t, strings.TrimPrefix(url, "http://"), data)
	p.do(chromedp.Reload())
	p.sees("Your turn") // the move has gone from Home, and Kim has answered
	p.press("Continue")
	p.sees("10:")
	p.takeFree()
	p.awaitPage(`/Sam plays(?!.*Sam plays).*Kim plays/.test(document.querySelector("[role=log]").textContent)`)
	p.press("Menu", "Resign")
	p.sees("Resign this match?")
	p.press("Resign")
	p.sees("Kim wins")

	text, _ := io.ReadAll(printed)
	must(t, host.Wait())
	record, _, err := game.ReadRecord("the host's output", bytes.NewReader(text))
	if err != nil || record.Players[1].Name != "Sam" || len(record.Moves) != 6 {
		t.Fatalf("the host prints %s (%v)", text, err)
	}
	p.stores("history/", string(record.Moves[4]))

	// Now the phone invites, through its share sheet.
	p.run(`navigator.share = async ({text}) => { window.shared = text; }`)
	p.press("Home", "Friends", "Play a friend", "Create link")
	p.sees("Waiting for your friend")
	p.press("Share")
	p.until("window.shared")
	guest := desktop(t, "join", eval[string](p, "shared"), "--name", "Alex", "--no-window", "--time", "20ms")
	must(t, guest.Start())
	t.Cleanup(func() { _ = guest.Wait() }) // the end of the test kills it
	p.hears("Alex plays")
	p.until(myTurn)
}
