package match

// Refusal is the offer that turns the other side's down.
const Refusal Act = "no"

// Offers are the acts that the two sides propose in one position. To accept an offer is to make the same.
// A side has one offer and cannot withdraw it, so an answer never crosses a change of mind.
type Offers struct{ Mine, Theirs Act }

// Agreed returns the act to which both have consented, if any. Two who each ask to undo both get their move back.
func (o Offers) Agreed() (Act, bool) {
	if o.Mine != o.Theirs {
		return UndoTwo, o == Offers{UndoOne, UndoTwo} || o == Offers{UndoTwo, UndoOne}
	}
	return o.Mine, proposes(o.Mine)
}

// Asked reports whether the other side's offer waits for an answer.
func (o Offers) Asked() bool { return o.Mine == "" && proposes(o.Theirs) }

// Offered reports whether this side has made an offer that may still come about.
func (o Offers) Offered() bool { return proposes(o.Mine) && o.Theirs != Refusal }

// Declined reports whether this side's offer was turned down.
func (o Offers) Declined() bool { return proposes(o.Mine) && o.Theirs == Refusal }

func proposes(offer Act) bool { return offer != "" && offer != Refusal }

// CanOffer reports whether an act is one that needs consent, and the position allows it.
func (m *Match) CanOffer(act Act) bool {
	played := m.session.Played()
	if m.Over() {
		return act == Rematch
	}
	return act == UndoOne && played >= 1 || act == UndoTwo && played >= 2
}

// Undo returns the act that takes back the last move of the player at this screen.
func (m *Match) Undo() Act {
	if m.MyTurn() {
		return UndoTwo
	}
	return UndoOne
}
