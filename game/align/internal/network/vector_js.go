package network

import "unsafe"

// vector says whether the search's loops of plain.go run in kernel.wat. Training has no kernel here.
var vector = kernelLoaded()

// The kernel takes a row to be 64 bytes, and a window to be its eight spots, its count and its kind.
var (
	_ [64]byte = [unsafe.Sizeof(Row{})]byte{}
	_ [10]byte = [unsafe.Sizeof(Window{})]byte{}
)

func addProducts(out, in, matrix []Row) {
	if !vector || len(out) == 0 {
		addProductsPlain(out, in, matrix)
		return
	}
	multiplyKernel(&out[0], &in[:len(out)][0], uint32(len(out)), &matrix[0], uint32(len(matrix[:len(matrix):Width])))
}

func rectify(rows []Row) (highest, total Row) {
	if !vector {
		return rectifyPlain(rows)
	}
	rectifyKernel(unsafe.SliceData(rows), uint32(len(rows)), &highest, &total)
	return highest, total
}

func exchange(heard, held *[MaxSpots]Row, windows []Window, gates *Gates) {
	if !vector || len(windows) == 0 {
		exchangePlain(heard, held, windows, gates)
		return
	}
	exchangeKernel(heard, held, &windows[0].Spots, uint32(len(windows)), &gates.Factors, &gates.Biases)
}

var addOuter, rectifyBack, exchangeBack = addOuterPlain, rectifyBackPlain, exchangeBackPlain

//go:wasmimport kernel loaded
func kernelLoaded() bool

//go:wasmimport kernel multiply
//go:noescape
func multiplyKernel(out, in *Row, rows uint32, matrix *Row, terms uint32)

//go:wasmimport kernel rectify
//go:noescape
func rectifyKernel(rows *Row, count uint32, highest, total *Row)

//go:wasmimport kernel exchange
//go:noescape
func exchangeKernel(heard, held *[MaxSpots]Row, windows *[8]uint8, count uint32, factors, biases *[Kinds]Row)
