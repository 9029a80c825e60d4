package sharecode

import (
	"tetrad/lattice/usererr"
)

// InvitationPrefix begins the invitation to a live match, which travels in the same envelope as a game.
const InvitationPrefix = "tetrad-live:"

// ErrNoInvitation is the error for a text with nothing in it that begins like an invitation.
var ErrNoInvitation = usererr.New("that is no invitation, which would be one word such as " + InvitationPrefix + "AT4k")

var invitationPattern = prefixPattern(InvitationPrefix)

// SealInvitation returns the body of an invitation as one word.
func SealInvitation(body []byte) string {
	return InvitationPrefix + envelope{version, body}.seal()
}

// FindInvitation returns the body of the last invitation in a message.
func FindInvitation(text string) ([]byte, error) {
	switch found, mentioned := findEnvelopes(invitationPattern, text); {
	case !mentioned:
		return nil, ErrNoInvitation
	case len(found) == 0:
		return nil, ErrDamaged
	case found[len(found)-1].version > version:
		return nil, ErrNewer
	default:
		return found[len(found)-1].body, nil
	}
}
