// Package protocol holds the messages between a room and those who play or watch in it, on a server or in
// a direct match. Each is one JSON object with a "type". docs/protocol.md tells how to use them.
package protocol

import (
	"crypto/rand"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/play/match"
)

// Version is that of the protocol. A connection's first message has it, in every version.
const Version = 2

// Path is the WebSocket's address, relative to a site's.
const Path = "ws"

// Endpoint returns the address of a site's WebSocket. A site's path is a folder, unless it names a page.
func Endpoint(site string) (string, error) {
	u, err := url.Parse(site)
	if err != nil {
		return "", err
	}
	if u.Scheme, u.RawQuery = strings.Replace(u.Scheme, "http", "ws", 1), ""; strings.HasSuffix(u.Path, ".html") {
		u = u.JoinPath("..")
	}
	return u.JoinPath(Path).String(), nil
}

// SameServer reports whether two sites are one server's.
func SameServer(a, b string) bool {
	first, err := Endpoint(a)
	second, _ := Endpoint(b)
	return a != "" && err == nil && first == second
}

// The most bytes that a message may have.
const (
	// MaxFirst is for the first to a server, which may hold a board, and MaxRequest for every later one.
	MaxFirst   = 64 << 10
	MaxRequest = 1 << 10
	// MaxReply allows for the largest board and log of a direct match.
	MaxReply = 20 << 20
)

// A room sends a Ping this often. Either side hangs up on one that has been silent for SilenceLimit.
const (
	PingEvery    = 10 * time.Second
	SilenceLimit = 25 * time.Second
)

// Type says what a message is.
type Type string

// The requests that may begin a connection.
const (
	// Create makes a match with the sender in one seat, and opens it. Sent again, it only opens it.
	Create Type = "create"
	// Open follows a match: in a seat if the secret is one's, and otherwise as a watcher.
	Open Type = "open"
	// Look asks how a match stands, without being present in it. The room answers, and hangs up.
	Look Type = "look"
)

// The requests within a match.
const (
	// Sit takes the open seat.
	Sit Type = "sit"
	// Act is a move, or a resignation.
	Act Type = "act"
	// Offer proposes an undo or a rematch, accepts one by proposing the same, or declines with match.Refusal.
	Offer Type = "offer"
	Say   Type = "say"
	// Pong answers the room's Ping. The room answers a Ping with its state.
	Pong Type = "pong"
)

// What a room sends.
const (
	StateReply Type = "state"
	ErrorReply Type = "error"
	Ping       Type = "ping"
)

// Request is a message to a room.
type Request struct {
	Type    Type `json:"type"`
	Version int  `json:"version,omitzero"`
	// Key is the match's, which whoever creates it chooses at random. The match's link may stand in for it.
	Key string `json:"key,omitzero"`
	// Secret is a seat's. Whoever takes the seat chooses it, with NewSecret.
	Secret string `json:"secret,omitzero"`
	Name   string `json:"name,omitzero"`

	// Setup is the record of a match to create, Seat the creator's, 1 or 2, and Marks whether threats are shown to both.
	Setup json.RawMessage `json:"setup,omitzero"`
	Seat  int             `json:"seat,omitzero"`
	Marks bool            `json:"marks,omitzero"`

	// At counts the acts that the sender has seen. It makes a request that is sent twice harmless.
	At     int       `json:"at,omitzero"`
	Act    match.Act `json:"act,omitzero"`
	Phrase Phrase    `json:"phrase,omitzero"`
}

// Reply is a message from a room. It has a State, an Error or neither, as its type says.
type Reply struct {
	Type Type `json:"type"`
	*State
	*Error
}

// State says how a match stands. It is sent whenever that changes. Seats are 1 and 2, and change hands at a rematch.
type State struct {
	// Setup is the record of the first round, without names. It is in a connection's first state only.
	Setup json.RawMessage `json:"setup,omitzero"`
	Marks bool            `json:"marks"`
	// Acts follow the first From acts of the log, which the receiver has.
	From int         `json:"from"`
	Acts []match.Act `json:"acts"`

	// You is the receiver's seat, or 0 for a watcher.
	You int `json:"you"`
	// Turn is the seat to move, or 0 while a seat is open and after the end.
	Turn int  `json:"turn"`
	Over bool `json:"over"`
	// Winner is 0 during play and for a draw.
	Winner int     `json:"winner"`
	Seats  [2]Seat `json:"seats"`
	// Running says that the time of the seat to move is running out.
	Running bool `json:"running"`
	// Said is the latest phrase.
	Said Said `json:"said,omitzero"`
}

// Seat says how one seat stands.
type Seat struct {
	Taken bool   `json:"taken"`
	Name  string `json:"name,omitzero"`
	// Present says that its player is connected.
	Present bool `json:"present"`
	// Offer is what it has offered since the last act.
	Offer match.Act `json:"offer,omitzero"`
	// Millis is its time on the clock as the message is sent.
	Millis int64 `json:"ms,omitzero"`
}

// Said is a phrase that a seat has sent. N counts the match's phrases, so that each is shown once.
type Said struct {
	N      int    `json:"n"`
	Seat   int    `json:"seat"`
	Phrase Phrase `json:"phrase"`
}

// Phrase is one of the few things that players can say. Each screen words it in its own language.
type Phrase string

// The phrases.
const (
	Hello     Phrase = "hello"
	GoodLuck  Phrase = "good-luck"
	NiceMove  Phrase = "nice-move"
	Oops      Phrase = "oops"
	BackLater Phrase = "back-later"
	GoodGame  Phrase = "good-game"
)

// MaxPhrases is how many a seat may send between two acts.
const MaxPhrases = 3

// Phrases returns all of them, in the order in which a match might need them.
func Phrases() []Phrase { return []Phrase{Hello, GoodLuck, NiceMove, Oops, BackLater, GoodGame} }

// Known reports whether a phrase is one of Phrases.
func (p Phrase) Known() bool { return slices.Contains(Phrases(), p) }

// The length of a key or a secret. The least is enough for 128 random bits.
const minSecret, maxSecret = 22, 64

// NewSecret returns a random key or secret.
func NewSecret() string { return rand.Text() }

// ValidSecret reports whether a text can be a key or a secret.
func ValidSecret(text string) bool {
	const letters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
	return len(text) >= minSecret && len(text) <= maxSecret && strings.Trim(text, letters) == ""
}
