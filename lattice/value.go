package lattice

import (
	"math"

	"tetrad/lattice/usererr"
)

// value is a value of a lattice file, whether it was written in TOML or in JSON.
type value struct {
	kind   kind
	line   int // 0 if it is not known
	text   string
	number float64
	items  []value
	// spread says that the rows of text stand on lines of their own, from line on.
	spread bool
}

type kind uint8

const (
	otherKind kind = iota // a table, a date or null: no key takes one
	textKind
	numberKind
	truthKind // its text is "true" or "false"
	listKind
)

// deepestList is the nesting of add and remove: a list of lists.
const deepestList = 2

// mostValues is enough to add a whole board and remove another. It is checked
// before parsing, by counting commas, as millions of values would take gigabytes.
const mostValues = 500_000

var (
	errNesting    = usererr.New("lists are nested too deeply; the limit is %d levels", deepestList)
	errManyValues = usererr.New("the lists are too long; the limit is 500,000 values, for a board of at most 65,536 cells")
)

// describe returns the value as an argument of an error.
func (v value) describe() any {
	switch v.kind {
	case textKind:
		return usererr.New("the text %.40q", v.text)
	case numberKind:
		return v.number
	case truthKind:
		return v.text
	case listKind:
		return usererr.New("a list of %d", len(v.items))
	default:
		return usererr.Term("a value of another kind")
	}
}

// at places an error at the value's line.
func (v value) at(err error) error {
	if err == nil || v.line == 0 {
		return err
	}
	return usererr.New("line %d: %w", v.line, err)
}

// mismatch takes for what a key, or a Term or an error that names the value.
func (v value) mismatch(what any, wanted usererr.Term) error {
	return v.at(usererr.New("%v must be %s, not %v", what, wanted, v.describe()))
}

func (v value) expect(k kind, what any, wanted usererr.Term) error {
	if v.kind != k {
		return v.mismatch(what, wanted)
	}
	return nil
}

// whole takes 3.0 for 3.
func (v value) whole(what any) (int, error) {
	if v.kind != numberKind || v.number != math.Trunc(v.number) {
		return 0, v.mismatch(what, "a whole number")
	}
	if math.Abs(v.number) > math.MaxInt32 {
		return 0, v.at(usererr.New("%v is %v, far past the limits of 65,536 cells and coordinates within ±1,000", what, v.number))
	}
	return int(v.number), nil
}

// triple reads a list of three whole numbers.
func (v value) triple(what any) (numbers [3]int, err error) {
	if len(v.items) != len(numbers) {
		return numbers, v.mismatch(what, "three numbers, as in [1, 2, 3]")
	}
	for i, item := range v.items {
		if numbers[i], err = item.whole(what); err != nil {
			_, err = item.whole(usererr.New("a number in %v", what)) // worded only now, since a file may have many
			return numbers, err
		}
	}
	return numbers, nil
}

// cells reads the list of a key such as add.
func (v value) cells(key string) ([]Cell, error) {
	if v.kind != listKind || len(v.items) > 0 && v.items[0].kind != listKind {
		return nil, v.at(usererr.New("%s must be a list of cells in two pairs of brackets, as in [[1, 2, 3]]", key))
	}
	cells := make([]Cell, len(v.items))
	what := usererr.New("a cell of %s", key)
	for i, item := range v.items {
		n, err := item.triple(what)
		if err != nil {
			return nil, err
		}
		cells[i] = Cell{n[0], n[1], n[2]}
		if err := cells[i].check(); err != nil {
			return nil, item.at(usererr.New("%s: %w", key, err))
		}
	}
	return cells, nil
}
