//go:build !amd64 && !arm64 && !js

package network

func addProducts(out, in, matrix []Row) { addProductsPlain(out, in, matrix) }

func addOuter(matrix, in, slopes []Row) { addOuterPlain(matrix, in, slopes) }

func rectify(rows []Row) (highest, total Row) { return rectifyPlain(rows) }

func rectifyBack(slopes, rows []Row, highest, highestSlope, totalSlope *Row) Row {
	return rectifyBackPlain(slopes, rows, highest, highestSlope, totalSlope)
}

func exchange(heard, held *[MaxSpots]Row, windows []Window, gates *Gates) {
	exchangePlain(heard, held, windows, gates)
}

func exchangeBack(heldSlopes, heardSlopes, held *[MaxSpots]Row, windows []Window, gates, gateSlopes *Gates) {
	exchangeBackPlain(heldSlopes, heardSlopes, held, windows, gates, gateSlopes)
}
