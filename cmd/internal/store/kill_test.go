package store

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"tetrad/cmd/internal/platform/desktop/disk"
)

const (
	saverHome  = "TETRAD_TEST_SAVER_HOME"
	gameLength = 12
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(saverHome); dir != "" {
		saveUntilKilled(dir)
	}
	// Property tests are quick and repeat exactly, unless the command line says otherwise.
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "25")); err != nil {
		panic(err)
	}
	m.Run()
}

// saveUntilKilled plays game after game, and prints the moves made in all after each is on disk.
func saveUntilKilled(dir string) {
	s := Open(disk.At(dir), nil)
	for made := movesMade(s); ; made++ {
		s.Save(counted(strconv.Itoa(made/gameLength), made%gameLength+1), Summary{Scores: []int{made}})
		s.Flush()
		// This also ends the process if the test has gone.
		if _, err := fmt.Println(made + 1); err != nil {
			os.Exit(1)
		}
	}
}

func movesMade(s *Store) int {
	session := s.Load("count", countRules)
	if session == nil {
		return 0
	}
	earlier, _ := strconv.Atoi(session.Setup().ID) // the IDs are numbers
	return earlier*gameLength + session.Played()
}

// killSaver returns the last count that the saver reported.
func killSaver(t *testing.T, dir string, saves float64) (reported int) {
	executable, err := os.Executable()
	must(t, err)
	saver := exec.CommandContext(t.Context(), executable)
	saver.Env = append(os.Environ(), saverHome+"="+dir)
	output, err := saver.StdoutPipe()
	must(t, err)
	must(t, saver.Start())
	lines := bufio.NewReader(output)
	next := func() error {
		_, err := fmt.Fscanln(lines, &reported)
		return err
	}
	// Timing one save spreads the kills over a whole save on a disk of any speed.
	must(t, next())
	began := time.Now()
	must(t, next())
	time.Sleep(time.Duration(saves * float64(time.Since(began))))
	must(t, saver.Process.Kill())
	for err == nil {
		err = next()
	}
	_ = saver.Wait() // it reports the kill
	return reported
}

func TestKillsWhileSavingLoseNoEarlierMove(t *testing.T) {
	dir, random, interrupted := t.TempDir(), rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for kill := range 200 {
		reported := killSaver(t, dir, random.Float64())
		s := Open(disk.At(dir), nil)
		if made := movesMade(s); made != reported && made != reported+1 {
			t.Fatalf("kill %d: the save has %d moves, but %d were reported", kill, made, reported)
		}
		noNotice(t, s)
		for _, name := range temporaryFiles(t, dir) {
			interrupted[name] = true
		}
	}
	t.Logf("%d kills came in the middle of a file", len(interrupted))

	s := openAt(t, dir)
	made := movesMade(s)
	history := inHistory(t, s)
	for n := range (made - 1) / gameLength {
		equal(t, fmt.Sprint("moves of game ", n), history[strconv.Itoa(n)], gameLength)
	}
	put(t, pathOf(s, "saves", ".tetrad-left.tmp"), "{")
	s.Save(counted("last", 1), Summary{})
	s.Flush()
	equal(t, "temporary files", temporaryFiles(t, dir), nil)
}
