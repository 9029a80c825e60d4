//go:build linux

package main

import (
	"bufio"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice"
)

// Every window here is told to listen on loopback, so that is all that the invitation holds.
const loopback = "--listen=127.0.0.1:0"

func TestTwoWindowsPlayLiveThoughEachIsKilled(t *testing.T) {
	ownDisplay(t)
	hostHome, guestHome := stillHome(t), stillHome(t)
	command := tetrad(hostHome, "host", "align", loopback, "--lattice", "cube-4", "--target", "1")
	printed, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	host := launchCommand(t, hostHome, command)
	invitation, _ := bufio.NewReader(printed).ReadString('\n')
	join := []string{"join", strings.TrimSpace(invitation), "--name", "Sam"}
	guest := startProgram(t, guestHome, join...)
	guest.awaitSave("align")
	record := host.awaitSave("align")

	model := twin(t, t.TempDir(), new(match.AsLocalMatch(record)))
	var moves []game.Move
	// play waits for the watchers too, which get no input meanwhile.
	play := func(mover *xDesktop, move game.Move, watchers ...*xDesktop) {
		t.Helper()
		c, _ := lattice.ParseCell(string(move))
		cell, _ := record.Lattice.Index(c)
		mover.xdotool("windowraise", mover.window, "windowfocus", "--sync", mover.window)
		mover.click(model.SphereAt(cell))
		moves = append(moves, move)
		for _, d := range append(watchers, mover) {
			d.awaitSave("align", moves...)
		}
	}
	play(host, "0,0,0", guest)
	play(guest, "0,0,3", host)
	play(host, "1,0,0", guest)

	host.kill()
	play(guest, "1,0,3")
	resume := spot(t, twin(t, hostHome, nil), widget.ID{Name: "open match"})
	host = startProgram(t, hostHome, loopback)
	_ = guest.process.Process.Signal(syscall.SIGSTOP) // or a click too many would answer its move
	inv, _ := live.ReadInvitation(invitation)
	host.await("the match to be hosted again", func() bool {
		host.click(resume.Rect.Centre())
		conn, err := net.Dial("tcp", inv.Addresses[0])
		return err == nil && conn.Close() == nil
	})
	host.press("ctrl+e")
	host.await("an export, which follows the last click", func() bool {
		exports, _ := os.ReadDir(filepath.Join(hostHome, store.ExportFolder))
		return len(exports) > 0
	})
	_ = guest.process.Process.Signal(syscall.SIGCONT)
	host.awaitSave("align", moves...)

	guest.kill()
	play(host, "2,0,0")
	guest = startProgram(t, guestHome, join...)
	guest.awaitSave("align", moves...)

	play(guest, "2,0,3", host)
	play(host, "3,0,0", guest)
	wantOver(t, guest.save("align"), 3)
	if name := host.save("align").Players[1].Name; name != "Sam" {
		t.Errorf("the host calls the guest %q", name)
	}
}
