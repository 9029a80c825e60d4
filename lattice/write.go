package lattice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const cellsPerRow = 8

// TOML returns a short lattice file that loads to the same board: a shape with
// cells added and removed, pictures of the layers, or a list of cells.
func (l *Lattice) TOML() []byte {
	f := l.shortestForm()
	var text []byte
	for _, e := range f.settings() {
		text = fmt.Appendf(text, "%s = %s\n", e.key, e.text)
	}
	if len(f.layers) > 0 {
		text = fmt.Appendf(text, "layers = [\"\"\"\n%s\n\"\"\"]\n", strings.Join(f.layers, "\n\"\"\", \"\"\"\n"))
	}
	for _, e := range f.corrections(wrappedCells) {
		text = fmt.Appendf(text, "%s = %s\n", e.key, e.text)
	}
	return text
}

func (f form) json() []byte {
	entries := f.settings()
	if len(f.layers) > 0 {
		layers := make([]string, len(f.layers))
		for z, layer := range f.layers {
			layers[z] = strconv.Quote(strings.ReplaceAll(layer, " ", ""))
		}
		entries = append(entries, entry{"layers", "[" + strings.Join(layers, ", ") + "]"})
	}
	var pairs []string
	for _, e := range append(entries, f.corrections(func(cells []Cell) string { return "[" + joinCells(cells) + "]" })...) {
		pairs = append(pairs, fmt.Sprintf("%q: %s", e.key, e.text))
	}
	return []byte("{" + strings.Join(pairs, ", ") + "}")
}

// entry is a key with its value written out.
type entry struct{ key, text string }

// A name has no control characters, so these escapes are all that TOML and JSON need.
var nameEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// settings returns the keys whose values TOML and JSON write alike.
func (f form) settings() []entry {
	var entries []entry
	if f.Name != "" {
		entries = append(entries, entry{"name", `"` + nameEscapes.Replace(f.Name) + `"`})
	}
	entries = append(entries,
		entry{"mesh", strconv.Quote(f.Mesh.String())},
		entry{"align", strconv.Itoa(f.Align)},
		entry{"diagonals", strconv.FormatBool(f.Diagonals)})
	if f.solid == nil {
		return entries
	}
	entries = append(entries, entry{"shape", strconv.Quote(f.solid.shape.String())})
	dimensions := map[string]string{
		"size":   formatTriple(f.solid.Size),
		"radius": strconv.FormatFloat(f.solid.Radius, 'f', -1, 64),
		"height": strconv.Itoa(f.solid.Height),
	}
	for _, key := range f.solid.shape.Keys() {
		entries = append(entries, entry{key, dimensions[key]})
	}
	return entries
}

func (f form) corrections(list func([]Cell) string) []entry {
	var entries []entry
	if len(f.add) > 0 {
		entries = append(entries, entry{"add", list(f.add)})
	}
	if len(f.remove) > 0 {
		entries = append(entries, entry{"remove", list(f.remove)})
	}
	return entries
}

func wrappedCells(cells []Cell) string {
	if len(cells) <= cellsPerRow {
		return "[" + joinCells(cells) + "]"
	}
	text := []byte("[\n")
	for row := range slices.Chunk(cells, cellsPerRow) {
		text = fmt.Appendf(text, "  %s,\n", joinCells(row))
	}
	return string(text) + "]"
}

func joinCells(cells []Cell) string {
	texts := make([]string, len(cells))
	for i, c := range cells {
		texts[i] = formatTriple(c.coordinates())
	}
	return strings.Join(texts, ", ")
}

func formatTriple(n [3]int) string { return fmt.Sprintf("[%d, %d, %d]", n[0], n[1], n[2]) }
