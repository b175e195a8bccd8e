package sim_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestFloodMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(2000) {
		rng := gridtest.Rand(seed)
		g, reached, open := randomMasks(rng, 1+seed/25)
		moves := slices.Clone(gridtest.Moves(rng))
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		want := reach(g, slices.Collect(reached.All()), moves, func(_, to grid.Point) bool { return g.At(to) })
		sim.Flood(reached, open, moves)
		if got := slices.Collect(reached.All()); !slices.Equal(got, want) || reached.Count() != len(want) || !open.Equal(grid.MaskOf(g, isSet)) {
			check.Equal(t, got, want, "seed %d: cells", seed)
			t.Fatalf("seed %d: Flood wrote outside reached", seed)
		}
	}
}

func TestFloodFollowsAWindingCorridor(t *testing.T) {
	t.Parallel()
	const side = 201
	open := grid.NewMask(side, side)
	for p := range grid.New[bool](side, side).All() {
		open.Set(p, p.Row%2 == 0 || p.Col == p.Row/2%2*(side-1))
	}
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		reached := grid.NewMask(side, side)
		reached.Set(grid.Pt(side-1, 0), true)
		sim.Flood(reached, open, moves)
		check.Equal(t, reached.String(), open.String(), "the cells reached")
	}
	sim.Flood(new(grid.Mask), new(grid.Mask), grid.King)
}

// On a random grid a flood that drops one move nearly always finds a way round. Here
// the move is the only way: from every cell of a tile, and across each of its edges
// and corners.
func TestFloodMakesEachMoveFromEachCell(t *testing.T) {
	t.Parallel()
	const side = 19
	board := grid.New[bool](side, side)
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		for from := range board.All() {
			for to := range board.Neighbors(from, moves) {
				reached, open := grid.NewMask(side, side), grid.NewMask(side, side)
				reached.Set(from, true)
				open.Set(to, true)
				sim.Flood(reached, open, moves)
				if !reached.At(to) || reached.Count() != 2 {
					t.Fatalf("%d moves, from %v to %v: reached\n%v", len(moves), from, to, reached)
				}
			}
		}
	}
}

// The converse: with only the cells one move away closed, a flood goes nowhere.
func TestFloodMakesNoOtherMove(t *testing.T) {
	t.Parallel()
	const side = 19
	board := grid.New[bool](side, side)
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		for from := range board.All() {
			reached, open := grid.NewMask(side, side), grid.NewMask(side, side)
			reached.Set(from, true)
			open.Not()
			for wall := range board.Neighbors(from, moves) {
				open.Set(wall, false)
			}
			sim.Flood(reached, open, moves)
			if reached.Count() != 1 {
				t.Fatalf("%d moves, walled in at %v: reached\n%v", len(moves), from, reached)
			}
		}
	}
}

func TestConcurrentFloodsShareOpen(t *testing.T) {
	t.Parallel()
	open := grid.NewMask(20, 30)
	open.Not()
	got := make([]int, 8)
	var wg sync.WaitGroup
	for i := range got {
		wg.Add(1)
		go func() {
			defer wg.Done()
			reached := grid.NewMask(20, 30)
			reached.Set(grid.Pt(5, 5+i), true)
			for _, n := range sim.Cutoffs(reached, open, grid.Orthogonal) {
				got[i] += n
			}
			sim.Flood(reached, open, grid.Orthogonal)
			got[i] += reached.Count()
		}()
	}
	wg.Wait()
	check.Equal(t, got, slices.Repeat([]int{599 + 600}, 8), "counts")
}
