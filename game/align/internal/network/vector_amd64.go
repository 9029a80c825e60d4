package network

import "golang.org/x/sys/cpu"

// vector says whether the loops of plain.go run as vector instructions.
var vector = cpu.X86.HasAVX2

const numberBytes, rowBytes = 4, 4 * Width

func addProducts(out, in, matrix []Row) {
	if !vector || len(out) == 0 {
		addProductsPlain(out, in, matrix)
		return
	}
	multiplyVector(out, &in[:len(out)][0], rowBytes, numberBytes, matrix[:len(matrix):Width])
}

func addOuter(matrix, in, slopes []Row) {
	if !vector || len(slopes) == 0 {
		addOuterPlain(matrix, in, slopes)
		return
	}
	multiplyVector(matrix[:len(matrix):Width], &in[:len(slopes)][0], numberBytes, rowBytes, slopes)
}

func rectify(rows []Row) (highest, total Row) {
	if !vector {
		return rectifyPlain(rows)
	}
	rectifyVector(rows, &highest, &total)
	return highest, total
}

func rectifyBack(slopes, rows []Row, highest, highestSlope, totalSlope *Row) (sum Row) {
	if !vector {
		return rectifyBackPlain(slopes, rows, highest, highestSlope, totalSlope)
	}
	rectifyBackVector(slopes, rows[:len(slopes)], highest, highestSlope, totalSlope, &sum)
	return sum
}

func exchange(heard, held *[MaxSpots]Row, windows []Window, gates *Gates) {
	if !vector {
		exchangePlain(heard, held, windows, gates)
		return
	}
	exchangeVector(heard, held, windows, gates)
}

func exchangeBack(heldSlopes, heardSlopes, held *[MaxSpots]Row, windows []Window, gates, gateSlopes *Gates) {
	if !vector {
		exchangeBackPlain(heldSlopes, heardSlopes, held, windows, gates, gateSlopes)
		return
	}
	exchangeBackVector(heldSlopes, heardSlopes, held, windows, gates, gateSlopes)
}

// multiplyVector adds to out[i] the sum of each terms[k] times the number that lies
// i*outStride + k*termStride bytes into factors. There is at least one term.
//
//go:noescape
func multiplyVector(out []Row, factors *Row, outStride, termStride int, terms []Row)

//go:noescape
func rectifyVector(rows []Row, highest, total *Row)

//go:noescape
func rectifyBackVector(slopes, rows []Row, highest, highestSlope, totalSlope, sum *Row)

//go:noescape
func exchangeVector(heard, held *[MaxSpots]Row, windows []Window, gates *Gates)

//go:noescape
func exchangeBackVector(heldSlopes, heardSlopes, held *[MaxSpots]Row, windows []Window, gates, gateSlopes *Gates)
