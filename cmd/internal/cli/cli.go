// Package cli is Tetrad's command line. It knows games only through the
// catalog, and the window only as a Display, so it runs without OpenGL.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/cmd/internal/wording"
	"tetrad/lattice/textfile"
)

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130 // as shells report Ctrl+C
)

// version is set by the Makefile, through the linker.
var version string

// commands is the grammar of the command line.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Menu    menuCommand    `cmd:"" default:"withargs" hidden:""`
	Play    playCommand    `cmd:"" help:"Open a new game, or a record at its last move."`
	Edit    editCommand    `cmd:"" help:"Open the lattice editor."`
	New     newCommand     `cmd:"" help:"Print the record of a new game."`
	Replay  replayCommand  `cmd:"" help:"Check every move of a record and print the position."`
	Hint    hintCommand    `cmd:"" help:"Print the computer's move for a record."`
	Solve   solveCommand   `cmd:"" help:"Let the computer play on, all sides, and print the record."`
	Review  reviewCommand  `cmd:"" help:"Judge every move of a record."`
	Share   shareCommand   `cmd:"" help:"Print a game as a code: one word to send in a message."`
	Host    hostCommand    `cmd:"" help:"Host a live match of Align, and print its invitation."`
	Join    joinCommand    `cmd:"" help:"Join a live match by its invitation."`
	Scores  scoresCommand  `cmd:"" help:"Print the score tables."`
	Backup  backupCommand  `cmd:"" help:"Write all of your files as one zip archive."`
	Restore restoreCommand `cmd:"" help:"Merge a backup into your files. Nothing is lost."`
	Render  renderCommand  `cmd:"" help:"Draw the frame that play would show, as a PNG file."`
	Lattice struct {
		List latticeListCommand `cmd:"" help:"List the built-in lattices and your own."`
		Info latticeInfoCommand `cmd:"" help:"Print a lattice's figures, balance and warnings."`
		New  latticeNewCommand  `cmd:"" help:"Print a commented lattice file to start from."`
	} `cmd:"" help:"List, examine and start Align's boards."`
	Challenge challengeCommands `cmd:"" help:"List, solve and check lessons, puzzles and levels."`
}

// world is all that a command can reach besides the files that it names.
type world struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	display        Display
	network        match.Network
	home           storage.Files
	// alerts is true if nobody sees standard error, so that a failure needs a dialog.
	alerts bool
}

func newParser(options ...kong.Option) *kong.Kong {
	return kong.Must(&commands{}, append(options,
		kong.Name("tetrad"),
		kong.Description("Align, Drain, Match-3 and 2048 on 3D lattices. With no command, the window opens at the menu, or at a file that is named."),
		kong.Vars{"version": "tetrad " + currentVersion(), "games": gameNames()},
		kong.Groups{setupGroup: "A new game:"},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}),
		kong.WithHyphenPrefixedParameters(true),
	)...)
}

// Grammar returns the commands and their flags, for the manual page.
func Grammar() *kong.Application { return newParser().Model }

// Run carries out a command line, given without the program's name.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, display Display, network match.Network, home storage.Files) (exitCode int) {
	answered := false // by --help or --version, after which kong parses on
	parser := newParser(kong.Writers(stdout, stderr), kong.Exit(func(int) { answered = true }))
	if os.Getenv("COMP_LINE") != "" { // a shell asks how to complete a word
		kongplete.Complete(parser, kongplete.WithPredictor("game", complete.PredictSet(games.Names()...)))
		return 0
	}
	w := &world{stdin: stdin, stdout: stdout, stderr: stderr, display: display, network: network, home: home}
	line, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		w.complain(fmt.Errorf("%w (see tetrad --help)", err))
		return exitUsage
	}
	if err = line.Run(w); err == nil {
		return 0
	}
	w.complain(err)
	if w.alerts {
		alert("Tetrad: " + textfile.Printable(err.Error()))
	}
	if errors.Is(err, errInterrupted) {
		return exitInterrupted
	}
	return exitFailure
}

func (w *world) print(result []byte) error {
	_, err := w.stdout.Write(result)
	return err
}

// printLines prints text that may hold a player's words.
func (w *world) printLines(lines []string) error {
	var text []byte
	for _, line := range lines {
		text = fmt.Appendln(text, textfile.Printable(strings.TrimRight(line, " ")))
	}
	return w.print(text)
}

// printJSON prints a value on one line.
func (w *world) printJSON(value any) error { return json.NewEncoder(w.stdout).Encode(value) }

func (w *world) complain(err error) {
	// If standard error is closed, the exit code is all that is left to say it.
	_, _ = fmt.Fprintln(w.stderr, "tetrad:", textfile.Printable(err.Error()))
}

// closeStore reports any trouble with the player's files.
func (w *world) closeStore(files *store.Store) {
	files.Close()
	for _, notice := range files.Notices() {
		w.complain(errors.New(wording.Notice(notice).String()))
	}
}

// warn reports what in a file has no effect, or may mean something else.
func (w *world) warn(name string, warnings []error) {
	for _, warning := range warnings {
		w.complain(fmt.Errorf("warning: %w", textfile.WithFileName(name, warning)))
	}
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
