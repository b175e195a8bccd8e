package bfs_test

import (
	"context"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests Search.All against Search.Layers.

// A stateAt is a state with its distance.
type stateAt[S comparable] struct {
	state S
	dist  int
}

// checkAllAgainstLayers makes several runs, with random starts and limits.
func checkAllAgainstLayers[S comparable](t *testing.T, seed int, s *bfs.Search[S], random func() S) {
	rng := gridtest.Rand(seed)
	for range 3 {
		starts, cost := []S{random(), random(), random()}[:rng.IntN(4)], rng.IntN(3)
		begin := func() {
			s.FromCosts(slices.Values(starts), func(x S) int { return cost * (slices.Index(starts, x) - 1) })
		}
		s.MaxDist(max(-1, rng.IntN(20)-10)).MaxStates(max(-1, rng.IntN(80)-40))
		begin()
		var want []stateAt[S]
		for d, layer := range s.Layers() {
			for _, x := range layer {
				want = append(want, stateAt[S]{x, d})
			}
		}
		wantErr := s.Err()

		// The first loop is left early, and the second must begin again.
		begin()
		all := s.All()
		for _, most := range []int{1 + rng.IntN(1+len(want)), len(want) + 1} {
			var got []stateAt[S]
			for x, d := range all {
				got = append(got, stateAt[S]{x, d})
				if seen := dist(s.Seen(x)); seen != (found{d, true}) {
					t.Fatalf("seed %d: All yields %v at %d, but Seen gives %v", seed, x, d, seen)
				}
				if len(got) == most {
					checkErr(t, s.Err(), nil)
					break
				}
			}
			if want := want[:min(most, len(want))]; !slices.Equal(got, want) {
				t.Fatalf("seed %d: All yields %v, want %v", seed, got, want)
			}
		}
		checkErr(t, s.Err(), wantErr)
	}
}

func TestAllMatchesLayers(t *testing.T) {
	t.Parallel()
	for seed := range seeds(100) {
		rng := gridtest.Rand(seed)
		g, trials := cellSearches(rng, 12)
		for _, tr := range trials {
			checkAllAgainstLayers(t, seed, tr.search, tr.random)
		}

		count := func(n int, _ grid.Point, v int) (int, bool) { return (n + v) % 3, v%5 > 0 }
		spend := func(_ grid.Point, v int) (int, bool) { return v % 3 / 2, v%5 > 0 }
		for _, s := range []*bfs.Search[state]{bfs.Augmented(g, grid.King, count), bfs.Budgeted(g, grid.King, spend)} {
			checkAllAgainstLayers(t, seed, s, func() state { return bfs.At(gridtest.Cell(rng, g), rng.IntN(3)) })
		}

		const size = 60
		sp := randomGraph(rng, size, 0, 1, 4)
		for _, s := range []*bfs.Search[int]{bfs.New(sp.next), bfs.Weighted(sp.weighted)} {
			if seed%2 == 0 {
				s.Indexed(size, identity)
			}
			checkAllAgainstLayers(t, seed, s, func() int { return rng.IntN(size) })
		}
	}
}

func TestAllFinishesItsLayerAfterTheContextEnds(t *testing.T) {
	t.Parallel()
	for name, s := range onDots(openField(9, 9), grid.Orthogonal, 1) {
		ctx, cancel := context.WithCancel(t.Context())
		var dists []int
		for _, d := range s.Context(ctx).From(corner).All() {
			dists = append(dists, d)
			if d == 2 {
				cancel()
			}
		}
		cancel()
		check.Equal(t, dists, []int{0, 1, 1, 2, 2, 2}, "distances of %s", name)
		checkErr(t, s.Err(), context.Canceled)
	}
}

func TestAllLetsItsLoopChangeCellsNotYetMet(t *testing.T) {
	t.Parallel()
	g := openField(1, 9)
	s := bfs.OnGrid(g, grid.Orthogonal, isDot).From(corner)
	count := 0
	for p := range s.All() {
		count++
		if p.Col == 3 {
			g.Set(grid.Pt(0, 4), '#')
		}
	}
	check.Equal(t, count, 4, "cells")
}

func TestAllMisuse(t *testing.T) {
	t.Parallel()
	g := openField(6, 6)
	searches := onDots(g, grid.Orthogonal, 1)
	searches["New"] = bfs.New(cellSpace(g, grid.Orthogonal, isDot).next)
	searches["Weighted"] = bfs.Weighted(cellSpace(g, grid.Orthogonal, isDot).weighted)
	for name, s := range searches {
		loop := func(body func(grid.Point, int)) {
			for p, d := range s.All() {
				body(p, d)
			}
		}
		checkPath := func(p grid.Point, d int) { check.Equal(t, len(s.Path(p)), d+1, "%s: cells of the path to %v", name, p) }
		check.Panics(t, func() { loop(checkPath) }, "bfs: query before From")
		s.From(corner)
		for _, moving := range []func(){
			func() { s.Dist(grid.Pt(5, 5)) },
			func() { s.Run() },
			func() { s.From(corner) },
			func() { loop(checkPath) },
		} {
			check.Panics(t, func() { loop(func(grid.Point, int) { moving() }) }, "bfs: ", "inside its own loop")
		}
		loop(checkPath)
		check.Equal(t, s.Run(), g.Len(), "%s: cells", name)
	}
}

func TestAllCopiesNoWholeLayer(t *testing.T) {
	g := openField(500, 500)
	starts := grid.FindAll(g, '.')
	for name, s := range onDots(g, grid.Orthogonal, 1) {
		s.From(starts...).Run()
		s.From(starts...)
		count := 0
		bytes := check.Allocated(func() {
			for range s.All() {
				count++
			}
		})
		check.Equal(t, count, g.Len(), "cells of %s", name)
		check.AtMost(t, bytes, uint64(4*g.Len()), "bytes of %s", name) // a point has 8 or 16
	}
}
