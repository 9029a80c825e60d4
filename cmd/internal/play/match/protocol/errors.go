package protocol

import "fmt"

// Code is the cause of a refusal, for programs.
type Code string

// The refusals after which a room hangs up.
const (
	BadVersion Code = "version"
	// BadRequest: the message cannot be read, or its set-up cannot be played.
	BadRequest Code = "bad-request"
	// NotFound: there is no such match, or no longer.
	NotFound Code = "not-found"
	// TooLarge: the board is past the server's limit.
	TooLarge Code = "too-large"
	// TooMany: the sender has too many matches or connections, or sends too fast.
	TooMany Code = "too-many"
	// Unavailable: the room could not reach its store. Connect again, and see what it has.
	Unavailable Code = "unavailable"
)

// The refusals after which a connection goes on.
const (
	// Taken: both seats belong to others.
	Taken Code = "taken"
	// NotSeated: a watcher has tried to act.
	NotSeated Code = "not-seated"
	// Stale: the match has gone on from the request's At.
	Stale Code = "stale"
	// Illegal: the rules or the turn do not allow it.
	Illegal Code = "illegal"
)

// Error is a refusal.
type Error struct {
	Code Code `json:"code"`
	// Message says more, in English.
	Message string `json:"message"`
	// Of is the type of the request that was refused.
	Of Type `json:"of,omitzero"`
}

// Errorf returns a refusal.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }

// Fatal reports whether the connection ends with the refusal.
func (e *Error) Fatal() bool {
	return e.Code != Taken && e.Code != NotSeated && e.Code != Stale && e.Code != Illegal
}
