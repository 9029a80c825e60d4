package network

import "math/rand/v2"

// Random returns a network to start training from. At first a round mostly hands on what a spot held.
func Random(random *rand.Rand) *Network {
	n := new(Network)
	fill := func(rows []Row, deviation float64) {
		for i := range rows {
			for k := range rows[i] {
				rows[i][k] = float32(deviation * random.NormFloat64())
			}
		}
	}
	for _, rows := range n.Rows() {
		fill(rows, 0.03)
	}
	fill(n.Input.Own[:len(Spot{})], 0.4)
	clear(n.Input.Own[len(Spot{}):])
	for i := range n.Rounds {
		r := &n.Rounds[i]
		fill(r.Gates.Factors[:], 0.25)
		fill(r.Gates.Biases[:], 0.1)
		for k := range r.Own {
			r.Own[k][k] += 0.8
		}
	}
	return n
}

// Learner finds the gradient of a loss by backpropagation, for one goroutine.
type Learner struct {
	// Gradient holds the slope of the loss for each weight, summed over the positions since Begin.
	Gradient Network
	// transposed is the network with each matrix transposed.
	transposed Network
	// heldSlopes and heardSlopes are those of the rows in Pass.
	heldSlopes  [rounds + 1][MaxSpots]Row
	heardSlopes [MaxSpots]Row
	// Pass comes last, so that every row before it stays aligned for vector loads.
	Pass
}

// Begin starts a new gradient of a network.
func (l *Learner) Begin(n *Network) {
	l.Gradient, l.transposed = Network{}, *n
	for _, m := range l.transposed.matrices() {
		m.transpose()
	}
}

// Learn adds the position last evaluated to the gradient, given the slopes of the loss for its log-odds and its logits.
func (l *Learner) Learn(position *Position, valueSlope float32, logitSlopes []float32) {
	n, g, spots := &l.transposed, &l.Gradient, len(position.Spots)
	for layer := range l.heldSlopes {
		clear(l.heldSlopes[layer][:spots])
	}
	for spot, slope := range logitSlopes {
		if slope != 0 {
			g.Policy[0].addScaled(&l.held[rounds][spot], slope)
			l.heldSlopes[rounds][spot].addScaled(&n.Policy[0], slope)
		}
	}
	var summarySlopes summary
	for i := range l.hidden {
		g.Value[i].addScaled(&l.hidden[i], valueSlope)
		slope := rectifyBack([]Row{n.Value[i].times(valueSlope)}, l.hidden[i:], &Row{}, &Row{}, &Row{})
		weighBack(&n.Hidden[i], &g.Hidden[i], l.summaries[rounds][:], slope, &summarySlopes)
	}
	for i := rounds - 1; i >= 0; i-- {
		r, rg, slopes := &n.Rounds[i], &g.Rounds[i], l.heldSlopes[i+1][:spots]
		biasSlope := l.finishBack(i+1, spots, &summarySlopes)
		summarySlopes = summary{}
		weighBack(&r.Context, &rg.Context, l.summaries[i][:], biasSlope, &summarySlopes)
		addOuter(rg.Own[:], l.held[i][:], slopes)
		addOuter(rg.Heard[:], l.heard[i][:], slopes)
		addProducts(l.heldSlopes[i][:spots], slopes, r.Own[:])
		clear(l.heardSlopes[:spots])
		addProducts(l.heardSlopes[:spots], slopes, r.Heard[:])
		exchangeBack(&l.heldSlopes[i], &l.heardSlopes, &l.held[i], position.Windows, &r.Gates, &rg.Gates)
	}
	weighBack(&n.Input.Context, &g.Input.Context, position.Match[:], l.finishBack(0, spots, &summarySlopes), &summarySlopes)
	addOuter(g.Input.Own[:position.features()], l.features[:], l.heldSlopes[0][:spots])
}

// finishBack goes back through Pass.finish, and returns the slope of the layer's bias.
func (l *Learner) finishBack(layer, spots int, summarySlopes *summary) Row {
	totalSlope := summarySlopes[totalRow].times(totalScale)
	return rectifyBack(l.heldSlopes[layer][:spots], l.held[layer][:], &l.summaries[layer][highestRow], &summarySlopes[highestRow], &totalSlope)
}

// weighBack goes back through Context.weigh, adding to the context's gradient and to the slopes of the rows.
func weighBack(transposed, gradient *Context, rows []Row, slope Row, rowSlopes *summary) {
	slopes := []Row{slope}
	for i := range rows {
		addOuter(gradient[i][:], rows[i:], slopes)
		addProducts(rowSlopes[i:i+1], slopes, transposed[i][:])
	}
}
