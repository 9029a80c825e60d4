// Package usererr makes the errors that a player may see. Such an error keeps its English format and
// its arguments apart, so that the window can show it in another language. The commands print it as it is.
package usererr

import "fmt"

// Error is what fmt.Errorf makes, with what it was made from.
type Error struct {
	Format  string
	Args    []any
	english error
}

// New is fmt.Errorf for a player's eyes. `make messages` collects its formats, which must be constants.
// Words that an argument adds are translated only if that argument is such an error or a Term.
func New(format string, args ...any) error {
	return &Error{format, args, fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return e.english.Error() }

func (e *Error) Unwrap() error { return e.english }

// Term is an argument that is itself English, such as "text in quotes". `make messages` collects the constants of this type.
type Term string
