package game

import (
	"slices"

	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// Format is the version of a record that every release can play.
const Format = 1

// newestFormat is the latest version of a record. Each is for what a reader of the one before would misplay.
const newestFormat = 3

// Record is a whole game: its set-up and its moves. One format serves saves,
// replays and the commands. Each game's Rules say which set-up keys they use.
type Record struct {
	Format int    `json:"format"`
	Game   string `json:"game"`

	Lattice *lattice.Lattice `json:"lattice,omitzero"`
	Target  int              `json:"target,omitzero"`
	Players []Player         `json:"players,omitempty"` // in the order of their seats
	Opening string           `json:"opening,omitzero"`  // Align: "swap", or empty for the plain one
	Rule    string           `json:"rule,omitzero"`     // Align: "follow", or empty for the free one
	Clock   Clock            `json:"clock,omitzero"`    // Align, with a friend elsewhere

	Challenge *Challenge `json:"challenge,omitzero"`

	Seed     uint64       `json:"seed,omitzero"`
	Mesh     lattice.Mesh `json:"mesh,omitzero"`
	Size     Size         `json:"size,omitzero"` // of the board to deal; Board overrides it
	Colours  int          `json:"colours,omitzero"`
	Deal     string       `json:"deal,omitzero"`     // Drain: "clearable" or "random"
	Specials bool         `json:"specials,omitzero"` // Match-3
	Mode     string       `json:"mode,omitzero"`     // Match-3: "endless", "moves" or "timed"
	Spawn    string       `json:"spawn,omitzero"`    // 2048: "anywhere" or "edge"
	Board    []string     `json:"board,omitempty"`
	Solution []Move       `json:"solution,omitempty"` // Drain: the dealer's clearing line

	// ID tells one stored game from another with the same set-up.
	ID string `json:"id,omitzero"`
	// Daily is the date, as 2006-01-02, whose daily deal this is.
	Daily string `json:"daily,omitzero"`
	// TimeLimit and Elapsed are in seconds. The session keeps the clock of a game that has a limit.
	TimeLimit float64 `json:"time_limit,omitzero"`
	Elapsed   float64 `json:"elapsed,omitzero"`
	UsedUndo  bool    `json:"used_undo,omitzero"`
	UsedHint  bool    `json:"used_hint,omitzero"`

	Moves []Move `json:"moves"`
	// Redo holds the moves that were taken back, the next one first.
	Redo []Move `json:"redo,omitempty"`
}

// MaxPlayerName is the most characters that a player's name may have in a record.
const MaxPlayerName = 64

const (
	maxPlayers = 2
	maxWins    = 1e9
)

// Player is who sits in a seat of Align.
type Player struct {
	Name string `json:"name,omitzero"`
	// Computer is the level at which the computer plays the seat, if it does.
	Computer Strength `json:"computer,omitzero"`
	// Rung is the computer's place on the ladder, from 1, if it has one. Computer is then the nearest level.
	Rung int `json:"rung,omitzero"`
	// Elsewhere marks a person who plays from another screen.
	Elsewhere bool `json:"elsewhere,omitzero"`
	// Target, if positive, is a handicap: this seat's own target in place of the match's.
	Target int `json:"target,omitzero"`
	// Colour is 1 (amber) or 2 (sky). It follows a player from seat to seat.
	Colour int `json:"colour,omitzero"`
	// Wins counts the matches that the player won earlier in this run of rematches.
	Wins int `json:"wins,omitzero"`
}

func (p Player) check() error {
	if p.Wins > maxWins {
		return usererr.New("wins is %d; the limit is 1,000,000,000", p.Wins)
	}
	if p.Colour > maxPlayers {
		return usererr.New("the colour is %d; it must be 1 (amber) or 2 (sky)", p.Colour)
	}
	return nil
}

// neededFormat returns the lowest format whose readers play the record rightly.
func (r Record) neededFormat() int {
	handicap := slices.ContainsFunc(r.Players, func(p Player) bool { return p.Target != 0 })
	forfeit := func(is func(Move) bool) bool {
		return slices.ContainsFunc(r.Moves, is) || slices.ContainsFunc(r.Redo, is)
	}
	switch {
	case r.Rule != "", r.Clock != Clock{}, forfeit(func(m Move) bool { return m != Resign && m.IsForfeit() }):
		return 3
	case r.Opening != "" || r.Challenge != nil || handicap || forfeit(Move.IsForfeit):
		return 2
	default:
		return Format
	}
}

// Restarted returns the same set-up and starting board with nothing played.
func (r Record) Restarted() Record {
	r.ID, r.Moves, r.Redo = "", nil, nil
	r.Elapsed, r.UsedUndo, r.UsedHint = 0, false, false
	return r
}

// Redealt returns the same options with a board still to be dealt from seed.
func (r Record) Redealt(seed uint64) Record {
	r = r.Restarted()
	r.Seed, r.Board, r.Solution, r.Daily = seed, nil, nil, ""
	return r
}
