package review

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"tetrad/game"
)

// editionOf changes whenever the searches or the grading of a record's kind do, so that its kept reviews are made again.
func editionOf(record game.Record) string {
	if record.Lattice != nil {
		return "review 3\n"
	}
	return "review 2\n"
}

// Key names the review of a record's moves, whoever played them and whenever.
func Key(record game.Record) string {
	moves := record.Moves
	record = record.Restarted()
	record.Moves = moves
	sum := sha256.Sum256(append([]byte(editionOf(record)), record.JSON()...))
	return hex.EncodeToString(sum[:16])
}

// Encode returns a finished review as it is kept.
func (r Review) Encode() []byte {
	data, _ := json.Marshal(r) // It fails only for a value that is no number; nothing is kept then.
	return data
}

// Decode reads a kept review, and reports whether it is a finished one of this record's moves.
func Decode(data []byte, record game.Record) (Review, bool) {
	var r Review
	sound := func(m Move, move game.Move) bool {
		return m.Played.Move == move && m.Verdict <= Blunder && m.Seat >= 0 && m.Seat < max(len(record.Players), 1)
	}
	ok := json.Unmarshal(data, &r) == nil && r.Finished && r.Measure <= Survival && slices.EqualFunc(r.Moves, record.Moves, sound)
	return r, ok
}
