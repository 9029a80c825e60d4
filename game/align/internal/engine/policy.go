package engine

import (
	"math"

	"tetrad/game/align/internal/network"
	"tetrad/game/internal/chance"
)

const (
	// temperature flattens the policy, so that the search can overrule it.
	temperature = 1.2
	// unlikely is how far a reply's logit may trail the best for it to be searched at first.
	unlikely = 6
)

// consult shows the position to the network, and returns the mover's chance. It reports false if nobody can score.
func (s *searcher) consult() (chance float32, ok bool) {
	if s.evaluation == nil {
		s.evaluation, s.describer = new(network.Pass), newDescriber(s.board)
	}
	if !s.describer.describe(s.board) {
		return 0, false
	}
	return float32(Chance(float64(s.evaluation.Evaluate(&s.weights.Network, &s.describer.position)))), true
}

func (s *searcher) logit(move spot) float32 { return s.evaluation.Logit(&s.weights.Network, int(move)) }

// rootMoves lists the moves, the likeliest first, or only the block if the other player is about to win.
// Noise is the scale of the chance that is added to their logits.
func (s *searcher) rootMoves(source *chance.Source, noise float64) []candidate {
	const ranksPerLogit = 16 // coarse enough for moves that are alike under symmetry to tie
	s.consult()
	if pressure, block := s.pressure(); pressure != unforced {
		return []candidate{newCandidate(block, 0)}
	}
	moves := make([]candidate, 0, len(s.cells))
	for move := range s.choices().all() {
		logit := float64(s.logit(move))
		if noise > 0 {
			logit -= noise * math.Log(-math.Log(upTo(source, 1)+1e-4))
		}
		moves = append(moves, newCandidate(move, int(math.Round(-ranksPerLogit*logit))))
	}
	shuffleTies(moves, source)
	return moves
}

// weighMoves returns a new node for each move of the position last consulted, the likeliest first.
func (s *searcher) weighMoves(moves []candidate) []node {
	s.children = s.children[:0]
	for _, c := range moves {
		s.addChild(c.spot(), s.logit(c.spot()))
	}
	return withPriors(s.children)
}

// likelyMoves is weighMoves for the likeliest few, or for all. It also reports whether it left none out.
func (s *searcher) likelyMoves(all bool) (children []node, whole bool) {
	s.children = s.children[:0]
	least, moves := float32(math.Inf(-1)), 0
	for move := range s.choices().all() {
		moves++
		logit := s.logit(move)
		if logit < least {
			continue
		}
		if s.addChild(move, logit); all {
			continue
		}
		if least = s.children[0].prior - unlikely; len(s.children) >= maxChildren {
			s.children, least = s.children[:maxChildren], max(least, s.children[maxChildren-1].prior)
		}
	}
	if moves == 0 {
		return nil, true
	}
	for s.children[len(s.children)-1].prior < least {
		s.children = s.children[:len(s.children)-1]
	}
	return withPriors(s.children), len(s.children) == moves
}

// addChild keeps the children in order, with logits for priors. It is an insertion sort, since the list is short.
func (s *searcher) addChild(move spot, logit float32) {
	at := len(s.children)
	for s.children = append(s.children, node{}); at > 0 && s.children[at-1].prior < logit; at-- {
		s.children[at] = s.children[at-1]
	}
	s.children[at] = node{spot: move, prior: logit}
}

// withPriors turns the logits of sorted children into priors.
func withPriors(children []node) []node {
	highest, total := children[0].prior, float32(0)
	for i := range children {
		child := &children[i]
		child.prior = float32(math.Exp(float64(child.prior-highest) / temperature))
		total += child.prior
	}
	for i := range children {
		children[i].prior /= total
	}
	return children
}
