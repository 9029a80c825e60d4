package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const internal = "tetrad/cmd/internal"

// layers is the one table of what may import what. A package belongs to the last row that holds it. It may import
// its own row's part, the parts that the row names, and what those may import in turn.
var layers = []layer{
	{part: "tetrad/assets"},
	{part: "tetrad/shaders"},
	{part: "tetrad/lattice", uses: []string{"tetrad/assets"}},
	{part: "tetrad/game", uses: []string{"tetrad/lattice"}},
	{part: "tetrad/render", uses: []string{"tetrad/render/scene", "tetrad/shaders"}},
	{part: "tetrad/render/scene"},
	{part: "tetrad/render/gl/gogl", uses: []string{"tetrad/render"}, system: true},
	{part: "tetrad/render/gl/webgl", uses: []string{"tetrad/render"}, system: true},

	{part: internal + "/task"},
	{part: internal + "/i18n", uses: []string{"tetrad/lattice"}},
	{part: internal + "/format", uses: []string{"tetrad/game"}},
	{part: internal + "/store", uses: []string{internal + "/format"}},
	{part: internal + "/play", uses: []string{internal + "/store", internal + "/task"}},
	{part: internal + "/websock", uses: []string{internal + "/play"}, system: true},
	{part: internal + "/wording", uses: []string{internal + "/play", internal + "/i18n"}},
	{part: internal + "/gui", uses: []string{internal + "/play", internal + "/wording", "tetrad/render/scene"}},
	{part: internal + "/cli", uses: []string{internal + "/websock", internal + "/wording"}, files: true},
	{part: internal + "/server", uses: []string{internal + "/websock"}, files: true, system: true},
	{part: internal + "/platform", uses: []string{internal + "/gui", internal + "/cli", "tetrad/render/gl/gogl", "tetrad/render/gl/webgl"}, files: true, system: true},

	// The programs, and the hosts that tests use.
	{part: "tetrad/cmd/tetrad", uses: []string{internal + "/platform"}, files: true},
	{part: "tetrad/cmd/tetrad-web", uses: []string{internal + "/platform"}},
	{part: "tetrad/cmd/tetrad-server", uses: []string{internal + "/server", internal + "/platform"}, files: true},
	{part: "tetrad/cmd/tools", uses: []string{internal + "/gui"}, files: true},
	{part: "tetrad/cmd/tools/load", uses: []string{internal + "/server"}, files: true, system: true},
	{part: "tetrad/cmd/packaging", uses: []string{internal + "/platform"}, files: true},
	{part: internal + "/store/storetest", uses: []string{internal + "/platform"}, files: true},
	{part: internal + "/gui/screen/screentest", uses: []string{internal + "/platform"}, files: true},
}

type layer struct {
	part string
	uses []string
	// files allows opening files, and system also sockets, C, OpenGL and the window.
	files, system bool
}

var (
	filePackages   = []string{"os", "io/ioutil", "github.com/adrg/xdg", "github.com/fsnotify/fsnotify"}
	systemPackages = []string{"C", "net", "net/http", "crypto/tls", "syscall/js", "github.com/go-gl/gl", "github.com/go-gl/glfw"}
)

func layerOf(pkg string) (found layer) {
	for _, l := range layers {
		if within(pkg, l.part) {
			found = l
		}
	}
	return found
}

func (l layer) reaches(part string) bool {
	return l.part == part || slices.ContainsFunc(l.uses, func(used string) bool { return layerOf(used).reaches(part) })
}

func within(pkg, tree string) bool { return pkg == tree || strings.HasPrefix(pkg, tree+"/") }

// gameOf returns the folder under game/ that a package is in, or "" for the code that all games share.
func gameOf(pkg string) string {
	parts := strings.Split(pkg, "/")
	if !within(pkg, "tetrad/game") || len(parts) < 3 || parts[2] == "internal" {
		return ""
	}
	return parts[2]
}

// fault says why a package may not import another, or "" if it may. A game's tuners are programs, which write their results.
func fault(pkg, imported string) string {
	own := layerOf(pkg)
	isTuner := within(pkg, "tetrad/game") && slices.Contains([]string{"tune", "tuning", "measure"}, path.Base(pkg))
	among := func(tree string) bool {
		return imported == tree || strings.Contains(tree, ".") && within(imported, tree)
	}
	switch {
	case own.part == "":
		return "it is in no layer"
	case slices.ContainsFunc(filePackages, among) && !own.files && !isTuner:
		return "files are reached through the host"
	case slices.ContainsFunc(systemPackages, among) && !own.system:
		return "the system is reached through the host"
	case !within(imported, "tetrad"):
		return ""
	case within(pkg, "tetrad/game") && gameOf(imported) != "" && gameOf(imported) != gameOf(pkg):
		return "a game is known only to itself and the application"
	case !own.reaches(layerOf(imported).part):
		return "imports run one way"
	}
	return ""
}

// importGraph returns what each package's files import, for every platform, tests apart.
func importGraph(t *testing.T) map[string][]string {
	t.Helper()
	graph, module := map[string][]string{}, os.DirFS("../..")
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "build", "dist", "testdata", "node_modules"}, entry.Name()) {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		pkg := path.Join("tetrad", path.Dir(name))
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // It has been parsed as a string.
			graph[pkg] = append(graph[pkg], imported)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

func TestImportsRunOneWay(t *testing.T) {
	for pkg, imports := range importGraph(t) {
		for _, imported := range imports {
			if why := fault(pkg, imported); why != "" {
				t.Errorf("%s imports %s, but %s", pkg, imported, why)
			}
		}
	}
}

func TestTheTableCatchesWrongImports(t *testing.T) {
	for _, wrong := range [][2]string{
		{"tetrad/render", "github.com/go-gl/gl/v3.3-core/gl"},
		{"tetrad/render", "tetrad/game"},
		{"tetrad/render/scene", "tetrad/render"},
		{"tetrad/lattice", "tetrad/game"},
		{"tetrad/game", "tetrad/game/drain"},
		{"tetrad/game/slide/search", "tetrad/game/drain"},
		{"tetrad/assets", "tetrad/lattice"},
		{internal + "/gui/app", internal + "/cli"},
		{internal + "/gui/app", "os"},
		{internal + "/gui/view", "tetrad/render"},
		{internal + "/cli", internal + "/gui/widget"},
		{internal + "/server", internal + "/gui/widget"},
		{internal + "/gui/app", internal + "/server"},
		{internal + "/play/match", "net"},
		{internal + "/store", internal + "/i18n"},
		{internal + "/format/sharecode", internal + "/store"},
		{internal + "/new", "fmt"},
	} {
		if fault(wrong[0], wrong[1]) == "" {
			t.Errorf("%s is allowed to import %s", wrong[0], wrong[1])
		}
	}
}
