package sim

import (
	"fmt"
	"math"
	"sync"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
	"github.com/gridkit/gridkit/internal/raw"
)

// Visible sets in seen every cell that can be seen from the cell from, walls included, up
// to a straight-line distance of radius. A negative radius means no limit. Visible clears
// nothing, so seen can collect all that was ever seen. from is always seen, and may be a wall.
//
// The walls are the cells that are not set in transparent. If two cells are not walls, then
// either each sees the other or neither does. Sight passes between walls that touch only at
// a corner. A cell in sight may still have a wall on its [grid.Line], so use that line to
// test a shot, and [Unobstructed] to test a walk.
//
// The algorithm is symmetric shadowcasting. Its time depends on the area in sight, not on
// the size of the masks, and a repeated call allocates nothing. Visible panics if from is
// outside the masks, if they differ in shape, or if they are the same mask.
func Visible(seen, transparent *grid.Mask, from grid.Point, radius int) {
	requireSameShape("Visible", seen, transparent)
	if seen == transparent {
		panic("sim: Visible with one mask as both seen and transparent")
	}
	if !transparent.In(from) {
		panic(fmt.Sprintf("sim: Visible from %v, outside the %dx%d mask", from, transparent.Rows(), transparent.Cols()))
	}
	seen.Set(from, true)
	v := view{seen: tilesOf(seen).Words, tiles: tilesOf(transparent), eye: from, radius: radius}
	if radius < 0 {
		v.radius = math.MaxInt
	}
	stack := beamStacks.Get().(*[]beam)
	v.beams = *stack
	for _, forward := range [...]grid.Point{moveset.Up, moveset.Left, moveset.Right, moveset.Down} {
		v.castQuadrant(forward)
	}
	*stack = v.beams
	beamStacks.Put(stack)
}

// A slope is a direction from the eye, as a fraction: cells aside over cells forward.
type slope struct{ aside, forward int64 }

// A beam is the light between two slopes, as it reaches the line of cells at depth.
type beam struct {
	depth     int
	low, high slope
}

var beamStacks = sync.Pool{New: func() any { return new([]beam) }}

// A view casts light from the middle of a cell, a quadrant at a time. In a quadrant, a
// cell's depth is how far forward it is from the eye, and its offset is how far aside. A
// wall blocks the light along the line across its middle.
type view struct {
	seen   []uint64
	tiles  *raw.Tiles // the transparent cells
	eye    grid.Point
	radius int
	beams  []beam // still to follow

	forward, aside grid.Point // the moves that add 1 to the depth, and to the offset
}

// room returns how often the eye could make a move and stay inside the mask.
func (v *view) room(move grid.Point) int {
	switch move {
	case moveset.Up:
		return v.eye.Row
	case moveset.Left:
		return v.eye.Col
	case moveset.Right:
		return v.tiles.Cols - 1 - v.eye.Col
	}
	return v.tiles.Rows - 1 - v.eye.Row
}

func (v *view) castQuadrant(forward grid.Point) {
	v.forward, v.aside = forward, forward.TurnRight()
	maxDepth := min(v.room(forward), v.radius)
	minOffset, maxOffset := -v.room(forward.TurnLeft()), v.room(v.aside)
	v.beams = append(v.beams, beam{1, slope{-1, 1}, slope{1, 1}})
	for len(v.beams) > 0 {
		b := v.beams[len(v.beams)-1]
		v.beams = v.beams[:len(v.beams)-1]
		if b.depth > maxDepth {
			continue
		}
		// Cells past the edge or the radius can be skipped. Their shadows fall only on
		// cells that are also past it.
		reach := v.reach(b.depth)
		first := max(b.low.offsetAt(b.depth), minOffset, -reach)
		last := min(-b.high.mirrored().offsetAt(b.depth), maxOffset, reach)
		v.lightLine(b, first, last)
	}
}

// reach returns the greatest offset at depth that is in the quadrant and the radius.
func (v *view) reach(depth int) int {
	if depth <= v.radius/2 {
		return depth
	}
	radius, d := float64(v.radius), float64(depth)
	return min(int(math.Sqrt((radius-d)*(radius+d))), depth)
}

// lightLine lights the cells of a beam from one offset to another, and queues the parts
// of the beam that pass between the walls. A wall is seen if any light falls on it.
// Any other cell is seen only if its middle is lit, which makes sight symmetric.
func (v *view) lightLine(b beam, first, last int) {
	next := beam{b.depth + 1, b.low, b.high}
	p := v.eye.Add(v.forward.Mul(b.depth)).Add(v.aside.Mul(first))
	inGap := false
	for offset := first; offset <= last; offset++ {
		word, bit := v.tiles.Word(p.Row, p.Col), raw.Bit(p.Row, p.Col)
		transparent := v.tiles.Words[word]&bit != 0
		if !transparent || first < offset && offset < last || b.covers(offset) {
			v.seen[word] |= bit
		}
		if transparent != inGap && offset > first {
			edge := slope{2*int64(offset) - 1, 2 * int64(b.depth)}
			if transparent {
				next.low = edge
			} else {
				v.beams = append(v.beams, beam{next.depth, next.low, edge})
			}
		}
		inGap = transparent
		p = p.Add(v.aside)
	}
	if inGap {
		v.beams = append(v.beams, next)
	}
}

// covers reports whether b lights the middle of the cell at offset.
func (b *beam) covers(offset int) bool {
	aside, forward := int64(offset), int64(b.depth)
	return aside*b.low.forward >= forward*b.low.aside && aside*b.high.forward <= forward*b.high.aside
}

// offsetAt returns the offset of the cell that s crosses at depth. If s passes exactly
// between two cells, it returns the higher offset.
func (s slope) offsetAt(depth int) int {
	// Adding depth keeps the quotient positive, so that it is rounded down.
	twice := 2*int64(depth)*(s.aside+s.forward) + s.forward
	return int(twice/(2*s.forward)) - depth
}

func (s slope) mirrored() slope { return slope{-s.aside, s.forward} }
