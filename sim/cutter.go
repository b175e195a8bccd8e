package sim

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
)

var cutters = sync.Pool{New: func() any { return new(cutter) }}

// A cutter finds cut vertices by Hopcroft and Tarjan's method, with all the seeds
// as one root. Its arrays have a closed border, so moves need no bounds check.
type cutter struct {
	border.Layout
	offsets []int
	seeds   []int
	order   []int // for each index, when the search first came there
	lost    []int // for each index, the count that Cutoffs yields
	stack   []frame

	goal       int   // the index of a cell, or noGoal
	separators []int // the cut vertices between the goal and the root, in that order
}

// These entries of order have a special meaning.
const (
	unvisited  = 0
	rootOrder  = 1
	closedCell = math.MaxInt
)

const noGoal = -1

// A frame is an entry on the stack of the depth-first search.
type frame struct {
	index int // of the cell
	tried int // how many moves from the cell are done
	low   int // the least order of any neighbour of this cell or its descendants
}

// borrowCutter returns a cutter from the pool, with no seeds and no goal yet.
func borrowCutter(open *grid.Mask, moves []grid.Point) *cutter {
	layout, ok := border.New(open.Rows(), open.Cols(), moves)
	if !ok {
		panic(fmt.Sprintf("sim: a %dx%d mask is too large to search", open.Rows(), open.Cols()))
	}
	c := cutters.Get().(*cutter)
	c.Layout = layout
	c.goal = noGoal
	c.separators = c.separators[:0]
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
	tiles := tilesOf(open)
	for i, cells := range tiles.Words {
		if cells == 0 {
			continue
		}
		corner := c.Index(grid.Pt(tiles.Corner(i)))
		for ; cells != 0; cells &= cells - 1 {
			n := bits.TrailingZeros64(cells)
			c.order[corner+n>>3*c.Width+n&7] = unvisited
		}
	}
	return c
}

func (c *cutter) addSeed(p grid.Point) {
	c.order[c.Index(p)] = rootOrder
	c.seeds = append(c.seeds, c.Index(p))
}

func (c *cutter) search() {
	order, lost, offsets, stack := c.order, c.lost, c.offsets, c.stack[:0]
	clock := rootOrder
	for _, seed := range c.seeds {
		for at := (frame{index: seed}); ; {
			if at.tried < len(offsets) {
				next := at.index + offsets[at.tried]
				at.tried++
				if order[next] != unvisited {
					at.low = min(at.low, order[next])
					continue
				}
				clock++
				order[next] = clock
				lost[next] = 1
				stack = append(stack, at)
				at = frame{index: next, low: clock}
				continue
			}
			if len(stack) == 0 {
				break
			}
			child := at
			at = stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			at.low = min(at.low, child.low)
			if child.low >= order[at.index] {
				// The cells visited since child have no other way to the root.
				lost[at.index] += clock - order[child.index] + 1
				if c.goal != noGoal && order[c.goal] >= order[child.index] && at.index != seed {
					c.separators = append(c.separators, at.index)
				}
			}
		}
		lost[seed] = 0
	}
	c.stack = stack
}
