package live

import (
	"slices"

	"tetrad/cmd/internal/play/match"
	"tetrad/lattice/usererr"
)

var (
	errOtherMoves = usererr.New("the moves are not those of this match")
	errNotAgreed  = usererr.New("both players must agree to that")
)

// receive takes in an update. It is given the other side's log as that was known, and returns it as it is.
func (s *Status) receive(theirs []match.Act, u update) ([]match.Act, error) {
	kept := u.At
	if u.Act != "" {
		kept--
	}
	if kept > len(theirs) { // it leaves out what it has from this side
		theirs = s.Match.Log()
	}
	if kept < 0 || kept > len(theirs) {
		return nil, errOtherMoves
	}
	if theirs = theirs[:kept]; u.Act != "" {
		theirs = append(slices.Clip(theirs), u.Act)
	}
	merged, err := s.Match.Merge(theirs)
	if err == nil && merged.Relation == match.Behind {
		err = s.accept(merged, u.Act)
	}
	switch {
	case err != nil:
		return nil, err
	case merged.Relation == match.Diverged:
		return nil, errOtherMoves
	case merged.Relation == match.Ahead: // an offer ends with its position
		return theirs, nil
	case u.Offer != "" && (!s.allows(u.Offer) || s.Theirs != "" && s.Theirs != u.Offer):
		return nil, usererr.New("%.40q: %w", u.Offer, errNotNow)
	case u.Offer != "":
		s.Theirs = u.Offer
	}
	s.Delivered = true
	return theirs, s.settle()
}

// accept takes a log that ends in a new act, if the other side had the right to add that.
func (s *Status) accept(merged match.Merged, act match.Act) error {
	agreed, ok := match.Offers{Mine: s.Mine, Theirs: act}.Agreed()
	switch next := merged.Match; {
	case next.MyActs(merged.Shared) != nil:
		return usererr.New("%.40q: %w", act, match.ErrNotYourTurn)
	case s.Match.CanOffer(act) && (!ok || agreed != act):
		return usererr.New("%.40q: %w", act, errNotAgreed)
	case next.Round() < s.Match.Round():
		return errOtherMoves
	default:
		s.advance(next)
		return nil
	}
}

func (s *Status) allows(offer match.Act) bool {
	return offer == match.Refusal || s.Match.CanOffer(offer)
}

// settle carries out what both have offered, if that falls to this side.
func (s *Status) settle() error {
	act, ok := s.Agreed()
	if !ok || !s.Match.MayAdd(act) {
		return nil
	}
	next, err := s.Match.With(act)
	if err == nil {
		s.advance(next)
	}
	return err
}

func (s *Status) advance(next *match.Match) {
	s.Match, s.Offers, s.Delivered = next, match.Offers{}, false
}
