// Package circle is a circle of friends who compare their results through a server: its messages, the replay by which
// a result is checked, its tables, and the client that keeps a player's circles up to date. docs/circles.md has the protocol.
package circle

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// The limits of a circle.
const (
	MaxMembers = 30
	// MaxName is the most characters in the name of a circle or a member.
	MaxName = 32
	// MaxPlays is the most results in one request, and MaxRequest its size in bytes.
	MaxPlays   = 20
	MaxRequest = 256 << 10
	// MaxMatches is how many of a member's latest matches are kept.
	MaxMatches = 1000
)

// Type says what a request asks for.
type Type string

// Prefix begins the type of every request, and tells it from the messages of a match.
const Prefix = "circle-"

// The requests. Each has one Reply.
const (
	TypePeek    Type = Prefix + "peek"
	TypeFound   Type = Prefix + "found"
	TypeJoin    Type = Prefix + "join"
	TypeView    Type = Prefix + "view"
	TypeResults Type = Prefix + "results"
	TypeMoves   Type = Prefix + "moves"
	TypeRename  Type = Prefix + "rename"
	TypeRemove  Type = Prefix + "remove"
	TypeRenew   Type = Prefix + "renew"
	TypeLeave   Type = Prefix + "leave"
)

// Request is a message to the server.
type Request struct {
	Type Type `json:"type"`
	// Version is that of the protocol of matches.
	Version int `json:"version"`
	// Secret is the member's, and Key that of the circle's link.
	Secret string `json:"secret,omitzero"`
	Key    string `json:"key,omitzero"`
	// Title is the circle's name, and Name the member's.
	Title string `json:"title,omitzero"`
	Name  string `json:"name,omitzero"`
	// Since is the first date whose dailies a view is to have. After, if set, is a revision that it waits to see passed.
	Since string `json:"since,omitzero"`
	After int64  `json:"after,omitzero"`

	Plays   []Play  `json:"plays,omitempty"`
	Member  int64   `json:"member,omitzero"`
	Subject Subject `json:"subject,omitzero"`
}

// ParseRequest reads a request, and checks what it can without a circle. Its error is a *protocol.Error.
func ParseRequest(message []byte) (Request, error) {
	var r Request
	err := json.Unmarshal(message, &r)
	r.Title, r.Name = CleanName(r.Title), CleanName(r.Name)
	is := func(types ...Type) bool { return slices.Contains(types, r.Type) }
	_, badDate := time.Parse(time.DateOnly, r.Since)
	switch {
	case err != nil:
		return Request{}, protocol.Errorf(protocol.BadRequest, "the message is not a JSON object with the protocol's keys")
	case r.Version != protocol.Version:
		return Request{}, protocol.Errorf(protocol.BadVersion, "this is version %d of the protocol, not %d", protocol.Version, r.Version)
	case !is(TypePeek) && !protocol.ValidSecret(r.Secret), is(TypePeek, TypeFound, TypeJoin, TypeRenew) && !protocol.ValidSecret(r.Key):
		return Request{}, protocol.Errorf(protocol.BadRequest, "a key or a secret is missing, or is not random letters and digits")
	case is(TypeFound) && r.Title == "", is(TypeFound, TypeJoin, TypeRename) && r.Name == "":
		return Request{}, protocol.Errorf(protocol.BadRequest, "a circle needs a title, and a member a name")
	case r.Since != "" && badDate != nil:
		return Request{}, protocol.Errorf(protocol.BadRequest, "since is a date such as 2027-01-31")
	case len(r.Plays) > MaxPlays:
		return Request{}, protocol.Errorf(protocol.BadRequest, "the limit is %d plays in a request", MaxPlays)
	}
	r.Subject.Kind, r.Subject.Game, r.Subject.Name = Daily, textfile.Printable(r.Subject.Game), textfile.Printable(r.Subject.Name)
	return r, nil
}

// ReplyType is the type of a reply that is no refusal.
const ReplyType protocol.Type = "circle"

// Reply answers a request.
type Reply struct {
	Type protocol.Type `json:"type"`
	// Refusal says why the request was refused, and Message says so in English.
	Refusal Refusal `json:"code,omitzero"`
	Message string  `json:"message,omitzero"`

	Circle *Summary `json:"circle,omitzero"`
	View   *View    `json:"view,omitzero"`
	// Faults has an entry for each play: why it was not believed, or "".
	Faults []string `json:"faults,omitempty"`
	// Game is the code of a daily as a member played it.
	Game string `json:"game,omitzero"`
}

// Summary is what anybody with a circle's link may know of it.
type Summary struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Founder string `json:"founder"`
	Size    int    `json:"size"`
}

// Refusal is a reason for which a server refuses a request.
type Refusal string

// The reasons.
const (
	BadRequest  Refusal = Refusal(protocol.BadRequest)
	UnknownLink Refusal = "unknown-link"
	NotMember   Refusal = "not-member"
	NotFounder  Refusal = "not-founder"
	Full        Refusal = "full"
	Hidden      Refusal = "hidden"
	TooMany     Refusal = Refusal(protocol.TooMany)
	Unavailable Refusal = Refusal(protocol.Unavailable)
)

var refusals = map[Refusal]error{
	BadRequest:  usererr.New("the server did not understand; one of you may need a newer version"),
	UnknownLink: usererr.New("this link leads to no circle; ask its founder for the new one"),
	NotMember:   usererr.New("you are no longer in this circle"),
	NotFounder:  usererr.New("only the circle's founder can do that"),
	Full:        usererr.New("the circle is full; the limit is %d members", MaxMembers),
	Hidden:      usererr.New("the moves stay hidden until you have finished that deal"),
	TooMany:     usererr.New("the server has had too many requests from your address; try again later"),
	Unavailable: usererr.New("the server cannot store anything just now"),
}

func (r Refusal) Error() string { return r.Unwrap().Error() }

// Unwrap returns the reason in words that can be translated.
func (r Refusal) Unwrap() error {
	if err, known := refusals[r]; known {
		return err
	}
	return refusals[BadRequest]
}

// Hash returns what a server keeps in place of a secret.
func Hash(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }

// CleanName returns a name as a circle shows it: one short line of plain text.
func CleanName(name string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", MaxName, strings.TrimSpace(textfile.Printable(name))))
}
