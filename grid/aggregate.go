package grid

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"golang.org/x/exp/constraints"
)

// Sum returns the sum of the cells of g, or 0 if it has none, in linear time. It panics
// if a sum of integers does not fit T: to add bytes, first [Map] them to int.
// Rounding errors of floating-point cells do not build up with the number of cells.
func Sum[T constraints.Integer | constraints.Float](g *Grid[T]) T {
	if isFloat := T(1)/2 != 0; isFloat {
		return T(compensatedSum(g))
	}
	var sum T
	wraps := 0 // upwards minus downwards, since a later cell may undo an overflow
	for _, v := range g.All() {
		next := sum + v
		wraps += oneIf(next < sum) - oneIf(v < 0)
		sum = next
	}
	if wraps != 0 {
		panic(fmt.Sprintf("grid: the Sum of a %dx%d grid overflows %T; Map its cells to a wider type first", g.Rows(), g.Cols(), sum))
	}
	return sum
}

// compensatedSum keeps what each addition rounds away, by Knuth's two-sum, and adds
// it at the end.
func compensatedSum[T constraints.Integer | constraints.Float](g *Grid[T]) float64 {
	var sum, lost float64
	for _, cell := range g.All() {
		v := float64(cell)
		next := sum + v
		added := next - sum
		lost += (sum - (next - added)) + (v - added)
		sum = next
	}
	if math.IsNaN(lost) { // the sum is infinite, or a NaN itself
		return sum
	}
	return sum + lost
}

// Min returns the least cell of g, or NaN if any is NaN. [Find] tells where it is.
// Min reads each cell once, and panics if g has none.
func Min[T cmp.Ordered](g *Grid[T]) T {
	requireCells("Min", g)
	least := slices.Min(g.Row(0))
	for r := 1; r < g.Rows(); r++ {
		least = min(least, slices.Min(g.Row(r)))
	}
	return least
}

// Max is like [Min] for the greatest cell.
func Max[T cmp.Ordered](g *Grid[T]) T {
	requireCells("Max", g)
	most := slices.Max(g.Row(0))
	for r := 1; r < g.Rows(); r++ {
		most = max(most, slices.Max(g.Row(r)))
	}
	return most
}

func requireCells[T any](caller string, g *Grid[T]) {
	if g.Len() == 0 {
		panic(fmt.Sprintf("grid: %s of a %dx%d grid, which has no cells", caller, g.Rows(), g.Cols()))
	}
}
