package protocol

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/lattice/textfile"
)

// maxMessage is the most characters of a refusal that are kept.
const maxMessage = 300

// ParseRequest reads a request, and checks what it can without a match. Its error is an *Error.
func ParseRequest(message []byte) (Request, error) {
	var r Request
	err := json.Unmarshal(message, &r)
	if pass, err := sharecode.FindPass(r.Key); err == nil && pass.Kind == sharecode.MatchPass {
		r.Key = hex.EncodeToString(pass.Body)
	}
	first := r.Type == Create || r.Type == Open || r.Type == Look
	switch {
	case r.Version != Version && (r.Version != 0 || first && err == nil):
		return Request{}, Errorf(BadVersion, "this is version %d of the protocol, not %d", Version, r.Version)
	case err != nil:
		return Request{}, Errorf(BadRequest, "the message is not a JSON object with the protocol's keys")
	case !first && r.Type != Sit && r.Type != Act && r.Type != Offer && r.Type != Say && r.Type != Pong && r.Type != Ping:
		return Request{}, Errorf(BadRequest, "no request has the type %.20q", r.Type)
	case first && !ValidSecret(r.Key), (r.Secret != "" || r.Type == Create || r.Type == Sit) && !ValidSecret(r.Secret):
		return Request{}, Errorf(BadRequest, "a key or a secret is %d to %d random letters and digits", minSecret, maxSecret)
	case r.At < 0:
		return Request{}, Errorf(BadRequest, "at must not be negative")
	case r.Type == Create && (r.Seat < 1 || r.Seat > 2 || r.Setup == nil):
		return Request{}, Errorf(BadRequest, "create needs a setup, and a seat of 1 or 2")
	case r.Type == Say && !r.Phrase.Known():
		return Request{}, Errorf(BadRequest, "the phrases are %q", Phrases())
	}
	r.Name = CleanName(r.Name)
	return r, nil
}

// ParseReply reads what a room has sent, and makes its texts safe to show. A type that it does not know is left to the caller.
func ParseReply(message []byte) (Reply, error) {
	var r Reply
	if json.Unmarshal(message, &r) != nil || r.Type == StateReply && !r.valid() || r.Type == ErrorReply && r.Error == nil {
		return Reply{}, Errorf(BadRequest, "the room's message cannot be read")
	}
	if r.Error != nil {
		r.Message = fmt.Sprintf("%.*s", maxMessage, textfile.Printable(r.Message))
	}
	if r.State != nil {
		r.Seats[0].Name, r.Seats[1].Name = CleanName(r.Seats[0].Name), CleanName(r.Seats[1].Name)
	}
	return r, nil
}

func (s *State) valid() bool {
	return s != nil && s.From >= 0 && min(s.You, s.Turn, s.Said.Seat) >= 0 && max(s.You, s.Turn, s.Said.Seat) <= len(s.Seats)
}

// CleanName makes a player's name short enough for a record, and safe to show.
func CleanName(name string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", game.MaxPlayerName, textfile.Printable(name)))
}

// Send writes a message.
func Send[M Request | Reply](conn match.Conn, m M) error {
	message, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return conn.Send(message)
}

// Refuse tells the other side of an error. One that is no *Error is not for its eyes, and is told as Unavailable.
func Refuse(conn match.Conn, err error) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		refusal = Errorf(Unavailable, "the match cannot be reached just now; connect again")
	}
	return Send(conn, Reply{Type: ErrorReply, Error: refusal})
}

// Receive waits for a message of up to limit bytes, until the other side has been silent too long.
func Receive(ctx context.Context, conn match.Conn, limit int) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, SilenceLimit)
	defer cancel()
	return conn.Receive(ctx, limit)
}
