package bfs_test

import (
	"maps"
	"math"
	"strconv"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// Each run starts shortly before a bound of int32, and reuses the search of the last.
func TestTerrainDistancesCross32Bits(t *testing.T) {
	if strconv.IntSize == 32 {
		t.Skip("an int has no such distances")
	}
	for seed := range 300 {
		rng := gridtest.Rand(seed)
		g := patchwork(rng, 20)
		moves, scale := [][]grid.Point{grid.Orthogonal, grid.King}[seed%2], []int{1, 1 << 17}[seed/2%2]
		cost := func(move grid.Point, to soil) (int, bool) {
			price, ok := to.cost(move)
			return price * scale, ok
		}
		between := func(from, to grid.Point) (int, bool) { return cost(to.Sub(from), g.At(to)) }
		plain := terrainSpace(g, moves, false, between)
		searches := []*bfs.Search[grid.Point]{
			bfs.Terrain(g, moves, cost),
			bfs.TerrainFunc(g, moves, func(from, to grid.Point, _ int) (int, bool) { return between(from, to) }),
		}
		for _, bound := range []int{math.MaxInt32, 0, math.MinInt32} {
			starts := map[grid.Point]int{gridtest.Cell(rng, g): bound - rng.IntN(200)*scale}
			want := plain.distances(starts)
			for _, s := range searches {
				s.FromCosts(maps.Keys(starts), func(p grid.Point) int { return starts[p] })
				got := map[grid.Point]int{}
				for p := range g.All() {
					if dist, ok := s.Dist(p); ok {
						got[p] = dist
					}
				}
				check.Equal(t, got, want, "seed %d: distances from %v", seed, starts)
				check.Equal(t, s.Run(), len(want), "seed %d: states from %v", seed, starts)
			}
		}
	}
}
