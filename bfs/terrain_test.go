package bfs_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// A soil is a cell that holds the costs of a king's moves onto it. A negative one forbids the move.
type soil struct {
	Straight, Diagonal int
	Uphill             grid.Point // the move that costs 4 more, if any
}

func (s soil) cost(move grid.Point) (int, bool) {
	cost := s.Straight
	if move.Manhattan(corner) == 2 {
		cost = s.Diagonal
	}
	if cost >= 0 && move == s.Uphill {
		cost += 4
	}
	return cost, cost >= 0
}

func flat(straight, diagonal int) soil { return soil{Straight: straight, Diagonal: diagonal} }

// soils have diagonal moves that cost less than one straight move, more than two, and
// all between. Some forbid moves, and some slope.
var soils = []soil{
	flat(5, 7), flat(5, 7), flat(15, 21), flat(5, 9), flat(5, 5), flat(1, 1), flat(2, 3), flat(100, 141), flat(-1, -1), flat(-1, -1),
	flat(5, 10), flat(5, 11), flat(5, 4), flat(5, 1), flat(0, 0), flat(5, -1), flat(-1, 7),
	{5, 7, grid.Up}, {5, 7, grid.Right}, {5, 7, grid.Pt(-1, -1)}, {5, 7, grid.Pt(1, 1)},
}

// patchwork returns a field of rectangles, each of one soil.
func patchwork(rng *rand.Rand, side int) *grid.Grid[soil] {
	pick := func() soil { return soils[rng.IntN(len(soils))] }
	g := gridtest.Random(rng, 2+rng.IntN(side), 2+rng.IntN(side), pick())
	for range rng.IntN(side) {
		at := gridtest.Cell(rng, g)
		g.Window(at, 1+rng.IntN(g.Rows()-at.Row)/2, 1+rng.IntN(g.Cols()-at.Col)/2).Fill(pick())
	}
	return g
}

// kingSearches returns Terrain on g, and the same search as a TerrainFunc.
func kingSearches(g *grid.Grid[soil]) (terrain, terrainFunc *bfs.Search[grid.Point]) {
	return bfs.Terrain(g, grid.King, func(move grid.Point, to soil) (int, bool) { return to.cost(move) }),
		bfs.TerrainFunc(g, grid.King, func(from, to grid.Point, _ int) (int, bool) { return g.At(to).cost(to.Sub(from)) })
}

func TestTerrainWithKingMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range seeds(400) {
		rng := gridtest.Rand(seed)
		g, noCornerCutting := patchwork(rng, 20), seed%2 == 0
		s, _ := kingSearches(g)
		if noCornerCutting {
			s.NoCornerCutting()
		}
		plain := terrainSpace(g, grid.King, noCornerCutting, func(from, to grid.Point) (int, bool) { return g.At(to).cost(to.Sub(from)) })
		trial[grid.Point]{search: s, space: plain, random: func() grid.Point { return gridtest.Cell(rng, g) }}.run(t, rng)
	}
}

// An arrival is how a cell was reached: by a move of length 1 or 2, or 0 for a start.
type arrival struct{ Dist, Length int }

// arrivals lists those of the cells of g. With free moves the parents depend on the order
// of the queue, so the lengths there are left out.
func arrivals(g *grid.Grid[soil], s *bfs.Search[grid.Point]) []arrival {
	var all []arrival
	for p, cell := range g.All() {
		a := arrival{Dist: s.DistOr(p, math.MinInt)}
		if parent, ok := s.Parent(p); ok && cell.Straight != 0 {
			a.Length = parent.Manhattan(p)
		}
		all = append(all, a)
	}
	return append(all, arrival{Dist: s.Run()})
}

func checkArrivals(t *testing.T, g *grid.Grid[soil], terrain, terrainFunc *bfs.Search[grid.Point]) {
	t.Helper()
	if got, want := arrivals(g, terrain), arrivals(g, terrainFunc); !slices.Equal(got, want) {
		check.Equal(t, got, want, "arrivals on %v", g)
		t.FailNow()
	}
}

func TestTerrainAndTerrainFuncAgreeOnLastMoves(t *testing.T) {
	t.Parallel()
	for seed := range seeds(1500) {
		rng := gridtest.Rand(seed)
		g := patchwork(rng, 40)
		terrain, terrainFunc := kingSearches(g)
		starts := []grid.Point{gridtest.Cell(rng, g), gridtest.Cell(rng, g), gridtest.Cell(rng, g)}
		for _, s := range []*bfs.Search[grid.Point]{terrain, terrainFunc} {
			if seed%2 == 0 {
				s.NoCornerCutting()
			}
			s.FromCosts(slices.Values(starts[seed%3:]), func(p grid.Point) int { return 5 * (p.Row - p.Col) })
		}
		checkArrivals(t, g, terrain, terrainFunc)
	}
}

// Each start is at a distance of its own. At the full size there are more than 65,536.
func TestTerrainWithManyLateStarts(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	const pitch = 5
	side := quickOrFull(300, 1300)
	g := grid.New[soil](side, side)
	g.Fill(flat(1_000_000, 1_414_214))
	var starts []grid.Point
	for at := range g.Tiles(pitch, pitch) {
		starts = append(starts, at.Add(grid.Pt(2, 2)))
	}
	terrain, _ := kingSearches(g)
	terrain.FromCosts(slices.Values(starts), func(p grid.Point) int { return p.Row/pitch*side/pitch + p.Col/pitch })
	for i, start := range starts {
		if got, want := terrain.DistOr(start.Add(grid.Pt(0, 2)), -1), i+2_000_000; got != want {
			t.Fatalf("distance beside %v = %d, want %d", start, got, want)
		}
	}
}

func TestTerrainNearTheGreatestDistance(t *testing.T) {
	t.Parallel()
	const costly = math.MaxInt/2 - 5
	g := grid.New[soil](3, 5)
	g.Fill(flat(-1, -1))
	g.Window(grid.Pt(1, 1), 1, 2).Fill(flat(costly, costly))
	g.Set(grid.Pt(1, 3), flat(1, 1))
	s, _ := kingSearches(g)
	check.Equal(t, s.From(grid.Pt(1, 0)).DistOr(grid.Pt(1, 3), -1), 2*costly+1, "distance")
	check.Equal(t, s.AllPaths(grid.Pt(1, 3)).Count().Int64(), 1, "paths")
}

// Each run starts shortly before a bound of int32, and reuses the search of the last.
func TestTerrainDistancesCross32Bits(t *testing.T) {
	t.Parallel()
	if strconv.IntSize == 32 {
		t.Skip("an int has no such distances")
	}
	for seed := range seeds(300) {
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
				checkMaps(t, got, want, "seed %d: distances from %v", seed, starts)
				check.Equal(t, s.Run(), len(want), "seed %d: states from %v", seed, starts)
			}
		}
	}
}

func TestTerrainFuncSeesCellsAndTime(t *testing.T) {
	t.Parallel()
	for seed := range seeds(200) {
		rng := gridtest.Rand(seed)
		g, moves := randomField(rng, 12), randomMoves(rng)
		// A cell opens at the time that it holds, and a walker may wait for that.
		wait := func(to grid.Point, dist int) int { return max(g.At(to)%40-dist, 0) + 1 }
		plain := bfs.Weighted(func(p grid.Point, dist int, visit func(grid.Point, int)) {
			for q := range g.Neighbors(p, moves) {
				visit(q, wait(q, dist))
			}
		}).From(corner)
		s := bfs.TerrainFunc(g, moves, func(from, to grid.Point, dist int) (int, bool) {
			if !slices.Contains(moves, to.Sub(from)) || plain.DistOr(from, -1) != dist {
				t.Fatalf("seed %d: asked about %v to %v at %d", seed, from, to, dist)
			}
			return wait(to, dist), true
		}).From(corner)
		check.Equal(t, gridtest.Rows(bfs.Distances(s, g, -1)), gridtest.Rows(bfs.Distances(plain, g, -1)), "seed %d: distances", seed)
	}
}

func TestWarmTerrainWithKingAllocatesNothing(t *testing.T) {
	g := grid.New[soil](70, 90)
	g.Fill(soils[0])
	g.Window(grid.Pt(20, 30), 25, 25).Fill(soils[2])
	s, _ := kingSearches(g)
	starts := []grid.Point{grid.Pt(5, 8), grid.Pt(60, 70)}
	check.Equal(t, testing.AllocsPerRun(1, func() { s.From(starts...).Run() }), 0, "allocations")
}
