package textfile

import (
	"fmt"
	"slices"
	"strings"

	"tetrad/lattice/usererr"
)

// longestWord bounds both the work spent on a mistyped word and how much of it is quoted.
const longestWord = 40

// Unknown returns the error for a word that is none of the choices, of which
// there must be at least one. It names the word and suggests the nearest.
func Unknown(what usererr.Term, word string, choices []string) error {
	nearest, _ := Nearest(word, choices)
	return usererr.New("unknown %s %q: did you mean %q? (choices: %s)",
		what, fmt.Sprintf("%.*s", longestWord, word), nearest, strings.Join(choices, ", "))
}

// Nearest returns the lower-case choice most like a word, and how many letters
// must be added, dropped, changed or swapped with the next to get there.
func Nearest(word string, choices []string) (nearest string, edits int) {
	typed := strings.ToLower(fmt.Sprintf("%.*s", longestWord, strings.TrimSpace(word)))
	for i, choice := range choices {
		distance := editDistance([]rune(typed), []rune(choice))
		cutShort := typed != "" && strings.HasPrefix(choice, typed) && !strings.HasPrefix(nearest, typed)
		if i == 0 || distance < edits || distance == edits && cutShort {
			nearest, edits = choice, distance
		}
	}
	return nearest, edits
}

// Choose returns the place of a word among lower-case choices, whatever its
// letter case, or the error from Unknown.
func Choose(what usererr.Term, word string, choices []string) (int, error) {
	if i := slices.Index(choices, strings.ToLower(strings.TrimSpace(word))); i >= 0 {
		return i, nil
	}
	return 0, Unknown(what, word, choices)
}

func editDistance(a, b []rune) int {
	// edits[i][j] is the distance from a[:i] to b[:j].
	edits := make([][]int, len(a)+1)
	for i := range edits {
		edits[i] = make([]int, len(b)+1)
		for j := range edits[i] {
			switch {
			case i == 0 || j == 0:
				edits[i][j] = i + j
			case a[i-1] == b[j-1]:
				edits[i][j] = edits[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				edits[i][j] = 1 + min(edits[i-2][j-2], edits[i-1][j], edits[i][j-1])
			default:
				edits[i][j] = 1 + min(edits[i-1][j-1], edits[i-1][j], edits[i][j-1])
			}
		}
	}
	return edits[len(a)][len(b)]
}
