package network

// Width is the number of units in a row: two AVX2 registers.
const Width = 16

// Row holds a number for each unit.
type Row [Width]float32

// Matrix holds a row of weights for each unit of its input.
type Matrix [Width]Row

func (r Row) plus(amount float32) Row {
	for i := range r {
		r[i] += amount
	}
	return r
}

func (r Row) times(factor float32) Row {
	for i := range r {
		r[i] *= factor
	}
	return r
}

// addScaled adds a multiple of another row. Here and below, converting a product keeps
// the compiler from fusing it with the sum, which would round otherwise on some processors.
func (r *Row) addScaled(other *Row, factor float32) {
	for i := 0; i < Width; i += 4 {
		r[i] += float32(factor * other[i])
		r[i+1] += float32(factor * other[i+1])
		r[i+2] += float32(factor * other[i+2])
		r[i+3] += float32(factor * other[i+3])
	}
}

func (r *Row) dot(other *Row) float32 {
	var a, b, c, d float32
	for i := 0; i < Width; i += 4 {
		a += float32(r[i] * other[i])
		b += float32(r[i+1] * other[i+1])
		c += float32(r[i+2] * other[i+2])
		d += float32(r[i+3] * other[i+3])
	}
	return a + b + (c + d)
}

func (m *Matrix) transpose() {
	for i := range m {
		for j := range i {
			m[i][j], m[j][i] = m[j][i], m[i][j]
		}
	}
}
