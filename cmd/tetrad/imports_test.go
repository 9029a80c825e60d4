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

const (
	openGL   = "github.com/go-gl/gl"
	glfw     = "github.com/go-gl/glfw"
	internal = "tetrad/cmd/internal"
)

// layers says what of this module each part may import besides itself. The first match holds.
var layers = []struct {
	part string
	uses []string
}{
	{"tetrad/cmd", []string{"tetrad"}},
	{"tetrad/game", []string{"tetrad/lattice"}},
	{"tetrad/lattice", []string{"tetrad/assets"}},
	{"tetrad/render/scene", []string{"tetrad/assets"}},
	{"tetrad/render", []string{"tetrad/shaders", "tetrad/assets"}},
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

// fault says why a package may not import another, or "" if it may.
func fault(pkg, imported string) string {
	switch {
	case within(imported, openGL) && (!within(pkg, "tetrad/render") || within(pkg, "tetrad/render/scene")):
		return "only render imports OpenGL"
	case within(imported, glfw) && !within(pkg, internal+"/platform/desktop/window"):
		return "only window imports GLFW"
	case !within(imported, "tetrad"):
		return ""
	case within(pkg, "tetrad/game") && gameOf(imported) != "" && gameOf(imported) != gameOf(pkg):
		return "a game is known only to itself and the application"
	}
	for _, layer := range layers {
		if !within(pkg, layer.part) {
			continue
		}
		if slices.ContainsFunc(append(layer.uses, layer.part), func(tree string) bool { return within(imported, tree) }) {
			return ""
		}
		break
	}
	return "imports run one way"
}

// importGraph returns what each package's files import, for every platform, tests apart.
func importGraph(t *testing.T) map[string][]string {
	t.Helper()
	graph, module := map[string][]string{}, os.DirFS("../..")
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "build", "dist", "testdata"}, entry.Name()) {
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

func TestTheRulesCatchWrongImports(t *testing.T) {
	for _, wrong := range [][2]string{
		{internal + "/gui/view", openGL + "/v3.3-core/gl"},
		{"tetrad/render/scene", openGL + "/v3.3-core/gl"},
		{"tetrad/render", glfw + "/v3.3/glfw"},
		{"tetrad/render", "tetrad/game"},
		{"tetrad/render/scene", "tetrad/render"},
		{"tetrad/lattice", "tetrad/game"},
		{"tetrad/game", "tetrad/game/drain"},
		{"tetrad/game/slide/search", "tetrad/game/drain"},
		{"tetrad/assets", "tetrad/lattice"},
	} {
		if fault(wrong[0], wrong[1]) == "" {
			t.Errorf("%s is allowed to import %s", wrong[0], wrong[1])
		}
	}
}

func TestScenesAndCommandsNeedNoCgo(t *testing.T) {
	graph := importGraph(t)
	var visit func(root, pkg string, seen map[string]bool)
	visit = func(root, pkg string, seen map[string]bool) {
		for _, imported := range graph[pkg] {
			if imported == "C" || within(imported, openGL) || within(imported, glfw) {
				t.Errorf("%s needs cgo: %s imports %s", root, pkg, imported)
			}
			if !seen[imported] {
				seen[imported] = true
				visit(root, imported, seen)
			}
		}
	}
	for _, root := range []string{"tetrad/render/scene", internal + "/cli"} {
		if graph[root] == nil {
			t.Errorf("there is no package %s", root)
		}
		visit(root, root, map[string]bool{})
	}
}
