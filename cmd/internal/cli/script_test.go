package cli

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/platform/desktop/socket"
	"tetrad/cmd/internal/play/launch"
)

// fakeDisplay says what it was asked to show, or fails as a machine without a display does.
type fakeDisplay struct{}

func (fakeDisplay) Open(l launch.Request) error {
	if os.Getenv("NO_DISPLAY") != "" {
		return errors.New("there is no display")
	}
	shown := fmt.Sprintf("window=%dx%d projection=%q", l.Width, l.Height, l.Projection)
	switch {
	case l.Record != nil:
		shown += fmt.Sprintf(" play %s", l.Record.JSON())
	case l.Edit && l.Lattice != nil:
		shown += fmt.Sprintf(" edit path=%q cells=%d", l.LatticePath, l.Lattice.Len())
	case l.Edit:
		shown += fmt.Sprintf(" edit path=%q", l.LatticePath)
	default:
		shown += " menu"
	}
	fmt.Println(shown)
	return nil
}

func (d fakeDisplay) Render(l launch.Request) (image.Image, error) {
	return image.NewGray(image.Rect(0, 0, l.Width, l.Height)), d.Open(l)
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"tetrad": func() {
			os.Exit(Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, fakeDisplay{}, socket.Network{}, disk.Home()))
		},
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("TETRAD_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each command waits a second under -race
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"pngsize": pngSize},
	})
}

// pngSize is the script command "pngsize FILE WxH".
func pngSize(ts *testscript.TestScript, _ bool, args []string) {
	picture, err := png.DecodeConfig(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	if size := fmt.Sprintf("%dx%d", picture.Width, picture.Height); size != args[1] {
		ts.Fatalf("%s is %s, want %s", args[0], size, args[1])
	}
}
