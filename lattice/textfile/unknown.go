package textfile

import (
	"fmt"
	"slices"
	"strings"
)

// longestWord bounds both the work spent on a mistyped word and how much of it is quoted.
const longestWord = 40

// Unknown returns the error for a word that is none of the choices, of which
// there must be at least one. It names the word and suggests the nearest.
func Unknown(what, word string, choices []string) error {
	typed := []rune(strings.ToLower(fmt.Sprintf("%.*s", longestWord, word)))
	nearest := slices.MinFunc(choices, func(a, b string) int {
		return editDistance(typed, []rune(a)) - editDistance(typed, []rune(b))
	})
	return fmt.Errorf("unknown %s %.*q: did you mean %q? (choices: %s)",
		what, longestWord, word, nearest, strings.Join(choices, ", "))
}

// Choose returns the place of a word among lower-case choices, whatever its
// letter case, or the error from Unknown.
func Choose(what, word string, choices []string) (int, error) {
	if i := slices.Index(choices, strings.ToLower(strings.TrimSpace(word))); i >= 0 {
		return i, nil
	}
	return 0, Unknown(what, word, choices)
}

// editDistance counts the letters to add, drop or change to turn a into b.
func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			change := diagonal
			if a[i] != b[j] {
				change++
			}
			diagonal = row[j+1]
			row[j+1] = min(change, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
