package sim_test

import (
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func visibleFrom(floor *grid.Mask, from grid.Point, radius int) *grid.Mask {
	seen := grid.NewMask(floor.Rows(), floor.Cols())
	sim.Visible(seen, floor, from, radius)
	return seen
}

// plainVisible follows single rays: to either side of the middle and the edges of every
// cell. A ray shows the wall that ends it, and the cells whose middles it grazes.
func plainVisible(floor *grid.Mask, from grid.Point) *grid.Mask {
	const hair = 1e-7
	side := max(floor.Rows(), floor.Cols())
	seen := grid.NewMask(floor.Rows(), floor.Cols())
	seen.Set(from, true)
	follow := func(forward grid.Point, slope float64) {
		for depth := 1; math.Abs(slope) < 1; depth++ {
			offset := math.Round(slope * float64(depth))
			p := from.Add(forward.Mul(depth)).Add(forward.TurnLeft().Mul(int(offset)))
			if !floor.In(p) {
				return
			}
			if !floor.At(p) || math.Abs(offset/float64(depth)-slope) < 2*hair {
				seen.Set(p, true)
			}
			if !floor.At(p) {
				return
			}
		}
	}
	for _, forward := range grid.Orthogonal {
		for depth := 1; depth < side; depth++ {
			for halves := -2 * depth; halves <= 2*depth; halves++ {
				follow(forward, float64(halves)/float64(2*depth)-hair)
				follow(forward, float64(halves)/float64(2*depth)+hair)
			}
		}
	}
	return seen
}

func TestVisibleAgainstRays(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(300) {
		rng := gridtest.Rand(seed)
		floor := randomRoom(rng, 30)
		from := grid.Pt(rng.IntN(floor.Rows()), rng.IntN(floor.Cols()))
		inSight := plainVisible(floor, from)
		for _, radius := range []int{-1, math.MaxInt, 0, 1, rng.IntN(10), rng.IntN(30)} {
			want := inSight.Clone()
			for p := range want.All() {
				d := p.Sub(from)
				want.Set(p, radius < 0 || math.Sqrt(float64(d.Row*d.Row+d.Col*d.Col)) <= float64(radius))
			}
			if got := visibleFrom(floor, from, radius); !got.Equal(want) {
				check.Equal(t, got.String(), want.String(), "seed %d: the view from %v within %d", seed, from, radius)
			}
		}
	}
}

func TestVisibleIsSymmetric(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(40) {
		rng := gridtest.Rand(seed)
		floor, radius := randomRoom(rng, 30), rng.IntN(2)*rng.IntN(20)-1
		views := map[grid.Point]*grid.Mask{}
		for p := range floor.All() {
			views[p] = visibleFrom(floor, p, radius)
			views[p].And(floor)
		}
		for p, view := range views {
			for q := range view.All() {
				if !views[q].At(p) {
					t.Fatalf("seed %d: %v sees %v, but is not seen from there", seed, p, q)
				}
			}
		}
	}
}

func TestVisibleClearsNothing(t *testing.T) {
	t.Parallel()
	floor, seen := grid.NewMask(1, 7), grid.NewMask(1, 7)
	sim.Visible(seen, floor, grid.Pt(0, 0), -1)
	sim.Visible(seen, floor, grid.Pt(0, 5), -1)
	check.Equal(t, seen.String(), "##..###", "the two views")
}

func TestVisibleDownALongCorridor(t *testing.T) {
	t.Parallel()
	const length = 200_000 // its square overflows 32 bits
	floor := grid.NewMask(3, length)
	for col := range length {
		floor.Set(grid.Pt(1, col), true)
	}
	check.Equal(t, visibleFrom(floor, grid.Pt(1, 0), length-1).Count(), 3*length-2, "the cells seen")
}

func TestVisibleAllocatesNothing(t *testing.T) {
	rng := gridtest.Rand(1)
	floor := grid.MaskOf(grid.New[byte](200, 200), func(byte) bool { return rng.IntN(100) > 0 })
	seen := grid.NewMask(200, 200)
	check.Equal(t, leastAllocations(func() { sim.Visible(seen, floor, grid.Pt(100, 100), -1) }), 0, "allocations")
}
