package bfs_test

import (
	"math"
	"slices"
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
		between := func(from, to grid.Point, _ int) (int, bool) { return cost(to.Sub(from), g.At(to)) }
		plain := bfs.Weighted(func(p grid.Point, _ int, visit func(grid.Point, int)) {
			for q := range g.Neighbors(p, moves) {
				if price, ok := between(p, q, 0); ok {
					visit(q, price)
				}
			}
		})
		searches := []*bfs.Search[grid.Point]{bfs.Terrain(g, moves, cost), bfs.TerrainFunc(g, moves, between)}
		for _, bound := range []int{math.MaxInt32, 0, math.MinInt32} {
			starts, first := slices.Values([]grid.Point{gridtest.Cell(rng, g)}), bound-rng.IntN(200)*scale
			field := func(s *bfs.Search[grid.Point]) []int {
				s.FromCosts(starts, func(grid.Point) int { return first })
				var dists []int
				for p := range g.All() {
					dists = append(dists, s.DistOr(p, math.MinInt))
				}
				return append(dists, s.Run())
			}
			for _, s := range searches {
				if got, want := field(s), field(plain); !slices.Equal(got, want) {
					check.Equal(t, got, want, "seed %d: distances from %d on", seed, first)
				}
			}
		}
	}
}
