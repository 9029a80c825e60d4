package network

// outOfPlay is the bias of a spot that is out of play, so low that its row is always 0.
var outOfPlay = Row{}.plus(-1e20)

// Pass is the room to evaluate a network in, for one goroutine.
type Pass struct {
	features [MaxSpots]Row
	// held is each spot's row after the input layer and after each round, and summaries is the position then.
	held      [rounds + 1][MaxSpots]Row
	summaries [rounds + 1]summary
	heard     [rounds][MaxSpots]Row
	hidden    [hiddenRows]Row
	// out lists the spots that are out of play.
	out []uint8
}

// Evaluate returns the log-odds that the player to move wins.
func (p *Pass) Evaluate(n *Network, position *Position) float32 {
	spots := len(position.Spots)
	p.read(position)
	p.begin(0, n.Input.Context.weigh(position.Match[:]), position)
	addProducts(p.held[0][:spots], p.features[:spots], n.Input.Own[:position.features()])
	p.finish(0, position)
	for i := range n.Rounds {
		r, before, after := &n.Rounds[i], &p.held[i], p.held[i+1][:spots]
		clear(p.heard[i][:spots])
		exchange(&p.heard[i], before, position.Windows, &r.Gates)
		p.begin(i+1, r.Context.weigh(p.summaries[i][:]), position)
		addProducts(after, before[:spots], r.Own[:])
		addProducts(after, p.heard[i][:spots], r.Heard[:])
		p.finish(i+1, position)
	}
	for i := range p.hidden {
		p.hidden[i] = n.Hidden[i].weigh(p.summaries[rounds][:])
	}
	rectify(p.hidden[:])
	var logOdds float32
	for i := range p.hidden {
		logOdds += p.hidden[i].dot(&n.Value[i])
	}
	return logOdds
}

// Logit returns, for the position last evaluated, the logarithm of how likely a spot is to be the best move, less some constant.
func (p *Pass) Logit(n *Network, spot int) float32 { return p.held[rounds][spot].dot(&n.Policy[0]) }

func (p *Pass) read(position *Position) {
	p.out = p.out[:0]
	for i := range position.Spots {
		inPlay := position.Spots[i].into(p.features[i][:])
		if position.Extra != nil && position.Extra[i].into(p.features[i][len(Spot{}):]) {
			inPlay = true
		}
		if !inPlay {
			p.out = append(p.out, uint8(i))
		}
	}
}

// into writes the features as numbers, and reports whether there are any.
func (s *Spot) into(to []float32) bool {
	to[7], to[6], to[5], to[4] = levels[s[7]], levels[s[6]], levels[s[5]], levels[s[4]]
	to[3], to[2], to[1], to[0] = levels[s[3]], levels[s[2]], levels[s[1]], levels[s[0]]
	return *s != Spot{}
}

// begin sets the rows of a layer to their biases.
func (p *Pass) begin(layer int, bias Row, position *Position) {
	rows := p.held[layer][:len(position.Spots)]
	for i := range rows {
		rows[i] = bias
	}
	for _, spot := range p.out {
		rows[spot] = outOfPlay
	}
}

// finish rectifies the rows of a layer, and sums them up.
func (p *Pass) finish(layer int, position *Position) {
	highest, total := rectify(p.held[layer][:len(position.Spots)])
	p.summaries[layer] = summary{position.Match[0], position.Match[1], highestRow: highest, totalRow: total.times(totalScale)}
}

// weigh takes a summary, or its first rows.
func (c *Context) weigh(rows []Row) Row {
	var sum [1]Row
	for i := range rows {
		addProducts(sum[:], rows[i:i+1], c[i][:])
	}
	return sum[0]
}

// levels turns a spot's feature into a number, quicker than a conversion and a division.
var levels = func() (levels [256]float32) {
	for i := range levels {
		levels[i] = float32(i) / SpotUnit
	}
	return levels
}()
