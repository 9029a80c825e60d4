package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/game/drain"
)

// run returns the output of a command that must succeed in silence.
func run(t *testing.T, stdin []byte, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if code := Run(args, bytes.NewReader(stdin), &stdout, &stderr, fakeDisplay{}, nil, storage.NewMemory()); code != 0 || stderr.Len() > 0 {
		t.Fatalf("tetrad %v: exit code %d: %s", args, code, &stderr)
	}
	return stdout.Bytes()
}

func decode[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%v in %s", err, data)
	}
	return value
}

type object = map[string]any

func expectKeys(t *testing.T, output []byte, want object) {
	t.Helper()
	got := decode[object](t, output)
	for key := range want {
		if !reflect.DeepEqual(got[key], want[key]) {
			t.Errorf("%s is %v, want %v", key, got[key], want[key])
		}
	}
}

func readCases(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/cases/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWorkedReplays(t *testing.T) {
	for line := range bytes.Lines(readCases(t, "replays.jsonl")) {
		example := decode[struct {
			What   string
			Record json.RawMessage
			Expect object
		}](t, line)
		t.Run(example.What, func(t *testing.T) {
			expectKeys(t, run(t, example.Record, "replay", "-", "--json"), example.Expect)
		})
	}
}

// The file holds records of random play, each with what "replay --json" printed for it in format 1. Never change it.
func TestReleasedGamesOfMatch3ReplayAsBefore(t *testing.T) {
	for line := range bytes.Lines(readCases(t, "match3.jsonl")) {
		golden := decode[struct {
			Record json.RawMessage
			Report object
		}](t, line)
		if got := decode[object](t, run(t, golden.Record, "replay", "-", "--json")); !reflect.DeepEqual(got, golden.Report) {
			t.Errorf("%s: got %v, want %v", golden.Record, got, golden.Report)
		}
	}
}

func TestWorkedLattices(t *testing.T) {
	for name, figures := range decode[map[string]object](t, readCases(t, "lattices.json")) {
		t.Run(name, func(t *testing.T) {
			expectKeys(t, run(t, nil, "lattice", "info", name, "--json"), figures)
			expectKeys(t, run(t, run(t, nil, "lattice", "new", name), "lattice", "info", "-", "--json"), figures)
		})
	}
}

func TestEveryOfferedBoardCanBeDealtHintedAndSolved(t *testing.T) {
	for _, g := range games.All() {
		for _, offer := range g.Offers() {
			args := []string{"new", g.Name, "--seed", "3"}
			if g.BoardFile != 0 {
				args = append(args, "--mesh", offer.Mesh.String(), "--size", offer.Size.String())
			}
			dealt := run(t, nil, args...)
			record := decode[game.Record](t, dealt)
			if record.Size != offer.Size || record.Mesh != offer.Mesh || record.Colours != offer.Colours {
				t.Errorf("tetrad %v dealt %s", args, dealt)
			}
			record.Moves = []game.Move{game.Move(bytes.TrimSpace(run(t, dealt, "hint", "-", "--time", "1ms")))}
			solved := run(t, record.JSON(), "solve", "-", "--time", "1ms", "--max-moves", "3")
			if report := decode[report](t, run(t, solved, "replay", "-", "--json")); len(report.Points) != 4 {
				t.Errorf("tetrad %v: %d moves after a hint and three more", args, len(report.Points))
			}
		}
	}
}

func TestTheCatalogAndTheGrammarNameTheSameOptions(t *testing.T) {
	var taken, parsed []string
	for _, g := range games.All() {
		taken = append(taken, g.Options...)
	}
	for _, flag := range kong.Must(&setup{}, kong.NoDefaultHelp()).Model.Flags {
		parsed = append(parsed, flag.Name)
	}
	slices.Sort(taken)
	slices.Sort(parsed)
	if taken = slices.Compact(taken); !slices.Equal(taken, parsed) {
		t.Errorf("games take %v, but the command line has %v", taken, parsed)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestExitCodes(t *testing.T) {
	for line, want := range map[string]int{"new 2048": exitFailure, "new 2048 --sed 1": exitUsage, "plya": exitUsage} {
		if got := Run(strings.Fields(line), nil, fullDisk{}, io.Discard, fakeDisplay{}, nil, storage.NewMemory()); got != want {
			t.Errorf("tetrad %s, to a full disk, exits with %d, want %d", line, got, want)
		}
	}
}

// adviserFunc is an adviser that a test writes in place.
type adviserFunc func(context.Context, game.State, game.Budget) (game.Advice, error)

func (f adviserFunc) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	return f(ctx, state, budget)
}

// solveWith solves a small game of Drain with a stand-in adviser, and returns the moves that were printed.
func solveWith(t *testing.T, plansAhead bool, adviser adviserFunc) ([]game.Move, error) {
	t.Helper()
	session, g, err := games.Open(game.Record{Game: "drain", Board: []string{"112233"}})
	if err != nil {
		t.Fatal(err)
	}
	g.PlansAhead, g.NewAdviser = plansAhead, func(game.Record) game.Adviser { return adviser }
	var stdout bytes.Buffer
	command := solveCommand{Search: searchOptions{Time: duration(time.Hour)}}
	err = command.solve(&world{stdout: &stdout, stderr: io.Discard}, session, g)
	return decode[game.Record](t, stdout.Bytes()).Moves, err
}

func TestTimeIsSpentOnceOnALineOrElseOnEachMove(t *testing.T) {
	for plansAhead, wantSpent := range map[bool]time.Duration{true: time.Hour, false: 3 * time.Hour} {
		var spent time.Duration
		moves, err := solveWith(t, plansAhead, func(_ context.Context, _ game.State, budget game.Budget) (game.Advice, error) {
			spent += budget.Time
			return game.Advice{Move: "0,0", Line: []game.Move{"0,0", "0,0", "0,0"}}, nil
		})
		if err != nil || len(moves) != 3 || spent != wantSpent {
			t.Errorf("planning ahead %v: played %v in %v, want 3 moves in %v: %v", plansAhead, moves, spent, wantSpent, err)
		}
	}
}

func TestCtrlCStopsSolvingAndKeepsTheMovesSoFar(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot send itself Ctrl+C")
	}
	self, err := os.FindProcess(os.Getpid())
	if err != nil {
		t.Fatal(err)
	}
	moves, err := solveWith(t, false, func(ctx context.Context, state game.State, _ game.Budget) (game.Advice, error) {
		if state.(*drain.State).Remaining() == 6 {
			return game.Advice{Move: "0,0"}, nil
		}
		if err := self.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		<-ctx.Done()
		return game.Advice{}, ctx.Err()
	})
	if !errors.Is(err, errInterrupted) || len(moves) != 1 {
		t.Errorf("printed %v with the error %v", moves, err)
	}
}
