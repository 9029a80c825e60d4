package network

// vector says whether the search's loops of plain.go run as NEON instructions, which every arm64 processor has. Training stays plain.
var vector = true

func addProducts(out, in, matrix []Row) {
	if !vector || len(out) == 0 {
		addProductsPlain(out, in, matrix)
		return
	}
	multiplyVector(out, &in[:len(out)][0], matrix[:len(matrix):Width])
}

func rectify(rows []Row) (highest, total Row) {
	if !vector || len(rows) == 0 {
		return rectifyPlain(rows)
	}
	rectifyVector(rows, &highest, &total)
	return highest, total
}

func exchange(heard, held *[MaxSpots]Row, windows []Window, gates *Gates) {
	if !vector || len(windows) == 0 {
		exchangePlain(heard, held, windows, gates)
		return
	}
	exchangeVector(heard, held, windows, gates)
}

var addOuter, rectifyBack, exchangeBack = addOuterPlain, rectifyBackPlain, exchangeBackPlain

// None of these takes an empty slice.

//go:noescape
func multiplyVector(out []Row, in *Row, matrix []Row)

//go:noescape
func rectifyVector(rows []Row, highest, total *Row)

//go:noescape
func exchangeVector(heard, held *[MaxSpots]Row, windows []Window, gates *Gates)
