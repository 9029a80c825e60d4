package engine

import (
	"cmp"
	"slices"

	"tetrad/game/align/internal/network"
	"tetrad/lattice"
)

const (
	// crampedRoom is the potential left on the board at which a lead counts half as much as on a full one.
	crampedRoom = 4096
	// closed is the kind of a window that nobody can fill.
	closed = network.Kinds
)

// The features of a spot for one seat. The mover's come first, then the other player's.
const (
	threatsFeature = iota
	potentialFeature
	gainFeature
	// goalFeature is the share of the points that the seat lacks.
	goalFeature
	seatFeatures
)

// windowKinds sorts windows by who can fill them and how many spheres they lack, given the length of a row, the seat to move and the fill.
var windowKinds = func() (kinds [lattice.MaxAlign + 1][2][256]uint8) {
	const mostLacking = network.Kinds / 3
	for align := lattice.MinAlign; align <= lattice.MaxAlign; align++ {
		for turn := range kinds[align] {
			byFill := &kinds[align][turn]
			for f := range byFill {
				byFill[f] = closed
			}
			kind := func(owner, held int) uint8 { return uint8(owner*mostLacking + min(align-held, mostLacking) - 1) }
			for held := 1; held < align; held++ {
				byFill[fill(held)*oneSphere(turn)], byFill[fill(held)*oneSphere(turn^1)] = kind(0, held), kind(1, held)
			}
			byFill[0] = kind(2, 0)
		}
	}
	return kinds
}()

// describer turns a board into what the network sees.
type describer struct {
	position network.Position
	// windows has each of the board's windows as the network takes it, with its number on the board.
	windows []numberedWindow
}

type numberedWindow struct {
	network.Window
	number uint16
}

func newDescriber(b *board) describer {
	d := describer{
		position: network.Position{Spots: make([]network.Spot, len(b.cells)), Windows: make([]network.Window, len(b.windows))},
		windows:  make([]numberedWindow, len(b.windows)-2),
	}
	if b.follows() {
		d.position.Extra = make([]network.Spot, len(b.cells))
	}
	for i := range d.windows {
		w := &d.windows[i]
		w.number = uint16(i + 1)
		for _, s := range b.windows[w.number].spots[:b.align] {
			if s != noSpot {
				w.Spots[w.Count] = uint8(s)
				w.Count++
			}
		}
	}
	// In this order the processor predicts the lengths of the network's loops.
	slices.SortStableFunc(d.windows, func(a, b numberedWindow) int { return cmp.Compare(a.Count, b.Count) })
	return d
}

// describe fills in the position, and reports false if nobody can score.
func (d *describer) describe(b *board) bool {
	kinds, windows, open := &windowKinds[b.align][b.turn], d.position.Windows[:len(d.windows)], 0
	for i := range d.windows {
		w := &d.windows[i]
		kind := kinds[b.windows[w.number].fill]
		windows[open] = w.Window
		windows[open].Kind = kind
		open += oneIf(kind != closed)
	}
	d.position.Windows = windows[:open]
	room := b.describeSpots(d.position.Spots)
	if b.follows() {
		b.describeFollowing(d.position.Extra)
	}
	k := b.findThreats()
	b.describeMatch(&d.position.Match, &k, room)
	return room+k.own.total+k.other.total > 0
}

// describeSpots returns the potential left on the board.
func (b *board) describeSpots(spots []network.Spot) (room int) {
	for i := range spots {
		own := b.tally(spot(i)).of(b.turn)
		other := own.other()
		room += own.potential() + other.potential()
		spots[i] = network.Spot{
			threatsFeature: own.threatsLevel(), potentialFeature: own.potentialLevel(),
			seatFeatures + threatsFeature: other.threatsLevel(), seatFeatures + potentialFeature: other.potentialLevel(),
		}
	}
	for s := range b.scoring.all() {
		for i, seat := range [2]int{b.turn, b.turn ^ 1} {
			features, gain, lacks := spots[s][i*seatFeatures:], b.gain(s, seat), max(b.lacks(seat), 1)
			features[gainFeature] = level(network.SpotUnit * gain / (b.align - 1))
			features[goalFeature] = level(2 * network.SpotUnit * min(gain, lacks) / lacks)
		}
	}
	return room
}

func level(feature int) uint8 { return uint8(min(feature, 255)) }

func (t tally) threatsLevel() uint8 { return level(t.threats() * network.SpotUnit * 3 / 4) }

// potentialLevel leaves out the threats. It rounds up, so that no spot in an open window looks out of play.
func (t tally) potentialLevel() uint8 {
	const step = 384 / network.SpotUnit
	return level((t.potential() - t.threats()*int(windowPotential[2]) + step - 1) / step)
}

func (b *board) describeMatch(match *[2]network.Row, k *bothThreats, room int) {
	lead, cramped := min(max(b.rows(b.lead()), -8), 8), crampedRoom/float32(crampedRoom+room)
	match[0] = b.describeSeat(b.turn, &k.own, [...]float32{1, lead / 2, 2 * cramped, 2 * lead * cramped})
	match[1] = b.describeSeat(b.turn^1, &k.other, [...]float32{
		min(max(float32(b.lead()), -1), 1) * cramped, flag(b.align < 4), flag(b.align > 4), flag(b.align > 5),
	})
}

// describeSeat returns a row of a seat's features, filled up with some of the whole match.
func (b *board) describeSeat(seat int, t *threats, shared [4]float32) network.Row {
	lacks := b.lacks(seat)
	return network.Row{
		b.rows(t.best) / 2, b.rows(t.second) / 2, min(b.rows(t.total)/4, 4),
		max(2-b.rows(lacks)/4, 0), b.nearness(lacks), b.nearness(lacks - t.total),
		flag(lacks == 1), flag(b.rows(lacks) <= 1), flag(b.rows(lacks-1) <= 1), flag(b.rows(lacks) <= 2), flag(b.rows(lacks) <= 3),
		flag(b.rows(lacks-t.best) <= 1),
		shared[0], shared[1], shared[2], shared[3],
	}
}

// rows converts points to first rows' worths, which mean the same for any length of row.
func (b *board) rows(points int) float32 { return float32(points) / float32(b.align-1) }

// nearness falls from 2, for a player who lacks nothing, toward 0 for one with no target.
func (b *board) nearness(lacks int) float32 { return 4 / (b.rows(max(lacks, 0)) + 2) }

func flag(condition bool) float32 { return float32(oneIf(condition)) }
