package sim

import (
	"fmt"
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
)

// Cutoffs finds the choke points of a flood. For each cell that [Flood] would add
// to seeds, in reading order, it yields how many cells the flood would lose if
// that one cell were closed. The count includes the cell itself, so it exceeds 1
// exactly at a choke point.
//
// All the counts together cost one depth-first search, where closing each cell in
// turn would cost a flood apiece. The masks are read when a loop begins, and are
// not changed. Cutoffs panics if they differ in shape or a move lacks its opposite.
func Cutoffs(seeds, open *grid.Mask, moves []grid.Point) iter.Seq2[grid.Point, int] {
	// Small enough to inline, so that a loop over it allocates nothing.
	checkCutoffs(seeds, open, moves)
	return func(yield func(grid.Point, int) bool) { eachCutoff(seeds, open, moves, yield) }
}

func checkCutoffs(seeds, open *grid.Mask, moves []grid.Point) {
	requireSameShape("Cutoffs", seeds, open)
	if len(bothWays(moves)) > len(moves) {
		panic(fmt.Sprintf("sim: Cutoffs needs moves that can be undone, not %v", moves))
	}
}

func eachCutoff(seeds, open *grid.Mask, moves []grid.Point, yield func(grid.Point, int) bool) {
	c := cutters.Get().(*cutter)
	defer cutters.Put(c)
	c.search(seeds, open, moves)
	for r := range open.Rows() {
		for col, lost := range c.lost[c.Place(grid.Pt(r, 0)):][:open.Cols()] {
			if lost > 0 && !yield(grid.Pt(r, col), lost) {
				return
			}
		}
	}
}

var cutters = sync.Pool{New: func() any { return new(cutter) }}

// A cutter finds cut vertices by Hopcroft and Tarjan's method, with all the seeds
// as one root. Its arrays have a closed border, so moves need no bounds check.
type cutter struct {
	border.Layout
	offsets []int
	seeds   []int
	order   []int // when the search came to each place
	lost    []int
	trail   []descent
}

// The entries of order that are no time of arrival.
const (
	unvisited  = 0
	rootOrder  = 1
	closedCell = math.MaxInt
)

// A descent is a place on the trail of the depth-first search.
type descent struct {
	place, tried int
	low          int // the earliest place next to anything below this one
}

func (c *cutter) lay(seeds, open *grid.Mask, moves []grid.Point) {
	layout, ok := border.New(open.Rows(), open.Cols(), moves)
	if !ok {
		panic(fmt.Sprintf("sim: a %dx%d mask is too large for Cutoffs", open.Rows(), open.Cols()))
	}
	c.Layout = layout
	c.seeds = c.seeds[:0]
	c.offsets = c.offsets[:0]
	for _, m := range moves {
		if c.Fits(m) {
			c.offsets = append(c.offsets, c.Offset(m))
		}
	}
	c.order = slices.Grow(c.order[:0], c.Size)[:c.Size]
	c.lost = slices.Grow(c.lost[:0], c.Size)[:c.Size]
	for i := range c.order {
		c.order[i] = closedCell
	}
	clear(c.lost)
	openTiles, seedWords := tilesOf(open), tilesOf(seeds).Words
	for i, cells := range openTiles.Words {
		if cells|seedWords[i] == 0 {
			continue
		}
		row, col := openTiles.Corner(i)
		corner := c.Place(grid.Pt(row, col))
		placeOf := func(cells uint64) int {
			n := bits.TrailingZeros64(cells)
			return corner + n>>3*c.Width + n&7
		}
		for ; cells != 0; cells &= cells - 1 {
			c.order[placeOf(cells)] = unvisited
		}
		for cells = seedWords[i]; cells != 0; cells &= cells - 1 {
			c.order[placeOf(cells)] = rootOrder
			c.seeds = append(c.seeds, placeOf(cells))
		}
	}
}

func (c *cutter) search(seeds, open *grid.Mask, moves []grid.Point) {
	c.lay(seeds, open, moves)
	order, lost, offsets, trail := c.order, c.lost, c.offsets, c.trail[:0]
	clock := rootOrder
	for _, seed := range c.seeds {
		for at := (descent{place: seed}); ; {
			if at.tried < len(offsets) {
				next := at.place + offsets[at.tried]
				at.tried++
				if order[next] != unvisited {
					at.low = min(at.low, order[next])
					continue
				}
				clock++
				order[next] = clock
				lost[next] = 1
				trail = append(trail, at)
				at = descent{place: next, low: clock}
				continue
			}
			if len(trail) == 0 {
				break
			}
			child := at
			at = trail[len(trail)-1]
			trail = trail[:len(trail)-1]
			at.low = min(at.low, child.low)
			if child.low >= order[at.place] {
				lost[at.place] += clock - order[child.place] + 1
			}
		}
		lost[seed] = 0
	}
	c.trail = trail
}
