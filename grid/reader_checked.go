package grid

import (
	"fmt"
	"math"
	"strings"
)

// IntIn is like [Reader.Int], but a number outside lo to hi, both included, is an
// error. For no upper bound pass [math.MaxInt].
func (r *Reader) IntIn(lo, hi int) int {
	column := r.s.NextColumn()
	v := r.Int()
	if v < lo || v > hi {
		r.s.Fail(column, "expected %s, found %d", describeRange(lo, hi), v)
		return checked(r, 0)
	}
	return v
}

// IntsIn is like [Reader.Ints], but a cell outside lo to hi, both included, is an
// error.
func (r *Reader) IntsIn(rows, cols, lo, hi int) *Grid[int] {
	return refuse(r, r.Ints(rows, cols), func(v int) bool { return v < lo || v > hi }, describeRange(lo, hi), "%d")
}

// BytesIn is like [Reader.Bytes], but a cell that is not in alphabet is an error.
func (r *Reader) BytesIn(rows, cols int, alphabet string) *Grid[byte] {
	isStray := func(c byte) bool { return strings.IndexByte(alphabet, c) < 0 }
	return refuse(r, r.Bytes(rows, cols), isStray, fmt.Sprintf("one of %q", alphabet), "%q")
}

// refuse returns g, the grid read last, unless it has a bad cell.
func refuse[T any](r *Reader, g *Grid[T], isBad func(T) bool, want, verb string) *Grid[T] {
	p, found := FindFunc(g, isBad)
	if !found {
		return g
	}
	line, column, _ := r.Locate(p)
	r.s.FailAt(line, column, "expected %s, found "+verb, want, g.At(p))
	return checked(r, New[T](0, 0))
}

func describeRange(lo, hi int) string {
	if hi == math.MaxInt {
		return fmt.Sprintf("%d or more", lo)
	}
	return fmt.Sprintf("%d to %d", lo, hi)
}
