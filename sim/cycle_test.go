package sim_test

import (
	"container/ring"
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/sim"
)

func TestCyclesMatchPlain(t *testing.T) {
	t.Parallel()
	for lead := range 20 {
		for period := 1; period < 20; period++ {
			calls := 0
			next := func(n int) int {
				calls++
				if n+1 == lead+period {
					return lead
				}
				return n + 1
			}
			gotLead, gotPeriod := sim.Cycle(0, next)
			check.Equal(t, [2]int{gotLead, gotPeriod}, [2]int{lead, period}, "Cycle")
			for _, n := range []int{0, 1, lead, lead + period, 57, 1e9, math.MaxInt} {
				want := min(n, lead) + max(n-lead, 0)%period
				g := grid.New[int](1, 1)
				sim.Repeat(g, n, func() { g.Fill(next(g.At(grid.Pt(0, 0)))) })
				calls = 0
				if got := sim.Iterate(0, n, next); got != want || g.At(grid.Pt(0, 0)) != want || calls > min(n, 4*(lead+period)) {
					t.Fatalf("lead %d, period %d, %d rounds: got %d in %d calls, and %v; want %d", lead, period, n, got, calls, g, want)
				}
			}
		}
	}
}

func same[S any](s S) S { return s }

func TestPointersToBoardsAreNoStates(t *testing.T) {
	t.Parallel()
	g := grid.New[byte](2, 2)
	check.Panics(t, func() { sim.Iterate(g, 3, same) }, "sim: Iterate", "Repeat", "KeyOf")
	check.Panics(t, func() { sim.Cycle(grid.NewMask(2, 2), same) }, "sim: Cycle", "Repeat", "KeyOf")
	check.Panics(t, func() { sim.Cycle(any(g), same) }, "sim: Cycle", "Repeat", "KeyOf")

	// A walker may refer to a board that stays the same, and other pointers are states too.
	type walker struct {
		*grid.Grid[byte]
		steps int
	}
	_, period := sim.Cycle(walker{g, 0}, func(w walker) walker { return walker{g, (w.steps + 1) % 5} })
	check.Equal(t, period, 5, "the period of a walker")
	_, period = sim.Cycle(ring.New(7), (*ring.Ring).Next)
	check.Equal(t, period, 7, "the period of a linked ring")
}
