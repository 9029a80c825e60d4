package network

// These are the network's inner loops in plain Go. vector_amd64.s has the same, to the last bit, and vector_arm64.s and kernel.wat those that a search needs.

// addProductsPlain adds to each row of out the product of a row of in and a matrix, or its first rows.
func addProductsPlain(out, in, matrix []Row) {
	for i := range out {
		for k := range matrix {
			if in[i][k] != 0 {
				out[i].addScaled(&matrix[k], in[i][k])
			}
		}
	}
}

// addOuterPlain adds to a matrix, or its first rows, the outer product of each row of in and that of slopes.
func addOuterPlain(matrix, in, slopes []Row) {
	for i := range slopes {
		for k := range matrix {
			matrix[k].addScaled(&slopes[i], in[i][k])
		}
	}
}

// rectifyPlain raises negative numbers to 0, and returns the highest and the total of each unit.
func rectifyPlain(rows []Row) (highest, total Row) {
	for i := range rows {
		for k, x := range rows[i] {
			x = max(x, 0)
			rows[i][k], highest[k], total[k] = x, max(highest[k], x), total[k]+x
		}
	}
	return highest, total
}

// rectifyBackPlain turns the slopes of rectified rows, with those of their highest and their
// total, into the slopes of the rows before they were rectified. It returns the sum of those.
func rectifyBackPlain(slopes, rows []Row, highest, highestSlope, totalSlope *Row) (sum Row) {
	for i := range slopes {
		for k, x := range rows[i] {
			slope := slopes[i][k] + totalSlope[k]
			if x == highest[k] {
				slope += highestSlope[k]
			}
			if x == 0 {
				slope = 0
			}
			slopes[i][k], sum[k] = slope, sum[k]+slope
		}
	}
	return sum
}

// exchangePlain adds what each window says to what its spots have heard.
func exchangePlain(heard, held *[MaxSpots]Row, windows []Window, gates *Gates) {
	for i := range windows {
		w := &windows[i]
		says := w.sum(held)
		for k, sum := range says {
			says[k] = max(float32(sum*gates.Factors[w.Kind][k])+gates.Biases[w.Kind][k], 0)
		}
		w.tell(heard, &says)
	}
}

// exchangeBackPlain adds to the slopes of the gates and of what the spots held, given those of what they heard.
func exchangeBackPlain(heldSlopes, heardSlopes, held *[MaxSpots]Row, windows []Window, gates, gateSlopes *Gates) {
	for i := range windows {
		w := &windows[i]
		sums, slopes := w.sum(held), w.sum(heardSlopes)
		for k, sum := range sums {
			factor := gates.Factors[w.Kind][k]
			if float32(sum*factor)+gates.Biases[w.Kind][k] <= 0 {
				slopes[k] = 0
			}
			gateSlopes.Factors[w.Kind][k] += float32(slopes[k] * sum)
			gateSlopes.Biases[w.Kind][k] += slopes[k]
			slopes[k] *= factor
		}
		w.tell(heldSlopes, &slopes)
	}
}

func (w *Window) sum(rows *[MaxSpots]Row) (sum Row) {
	for _, spot := range w.Spots[:w.Count] {
		sum.addScaled(&rows[spot], 1)
	}
	return sum
}

func (w *Window) tell(rows *[MaxSpots]Row, says *Row) {
	for _, spot := range w.Spots[:w.Count] {
		rows[spot].addScaled(says, 1)
	}
}
