package grid

import (
	"fmt"
	"math"
)

// The four steps.
var (
	Up    = Point{-1, 0}
	Left  = Point{0, -1}
	Right = Point{0, 1}
	Down  = Point{1, 0}
)

// A program can change the exported variables, so the package reads these copies.
var stepUp, stepLeft, stepRight, stepDown = Up, Left, Right, Down

// Sets of moves, each in reading order. The library never reads these variables, so a
// program that shuffles one changes only the calls to which it passes that set.
var (
	Orthogonal = []Point{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}
	Diagonal   = []Point{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
	King       = []Point{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}
	Knight     = []Point{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}
)

// Hexagonal is the six moves on a board of hexagons in axial coordinates, where each
// row lies half a cell to the right of the row above. If instead only the odd rows
// are shifted right, the cell (r,c) has the axial column c - (r >> 1). The operator >>
// rounds down, as it must for negative rows, where r/2 would round up.
//
// The moves are in reading order.
var Hexagonal = []Point{{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}}

// Box returns the moves to all the other cells within a [Point.Chebyshev] distance of
// radius, in reading order, in a new slice. Box(1) equals [King]. The time and the
// memory grow with the square of radius. Box panics if radius is negative or the
// number of moves overflows an int.
func Box(radius int) []Point {
	return movesWithin(radius, func(Point) bool { return true })
}

// Diamond is like [Box] for the [Point.Manhattan] distance. Diamond(1) equals
// [Orthogonal].
func Diamond(radius int) []Point {
	return movesWithin(radius, func(m Point) bool { return m.Manhattan(Point{}) <= radius })
}

// Disc is like [Box] for the straight-line distance between the centres of cells: it
// has the moves for which Row*Row + Col*Col <= radius*radius. Disc(1) equals
// [Orthogonal].
func Disc(radius int) []Point {
	return movesWithin(radius, func(m Point) bool { return m.Row*m.Row+m.Col*m.Col <= radius*radius })
}

// movesWithin returns the moves of Box(radius) that satisfy keep.
func movesWithin(radius int, keep func(move Point) bool) []Point {
	if radius < 0 || radius >= int(math.Sqrt(math.MaxInt))/2 {
		panic(fmt.Sprintf("grid: cannot list the moves within a radius of %d", radius))
	}
	var moves []Point
	for r := -radius; r <= radius; r++ {
		for c := -radius; c <= radius; c++ {
			if move := (Point{r, c}); move != (Point{}) && keep(move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}
