package bfs_test

import (
	"math"
	"math/rand/v2"
	"slices"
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

func flat(straight, diagonal int) soil { return soil{Straight: straight, Diagonal: diagonal} }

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

// soils lie on both sides of each bound of what is even.
var soils = []soil{
	flat(5, 7), flat(5, 7), flat(15, 21), flat(5, 9), flat(5, 5), flat(1, 1), flat(2, 3), flat(100, 141), flat(-1, -1), flat(-1, -1),
	flat(5, 10), flat(5, 11), flat(5, 4), flat(5, 1), flat(0, 0), flat(5, -1), flat(-1, 7),
	{5, 7, grid.Up}, {5, 7, grid.Right}, {5, 7, grid.Pt(-1, -1)}, {5, 7, grid.Pt(1, 1)},
}

// patchwork returns a field of oblongs, so that much of it is even ground.
func patchwork(rng *rand.Rand, side int) *grid.Grid[soil] {
	pick := func() soil { return soils[rng.IntN(len(soils))] }
	g := gridtest.Random(rng, 2+rng.IntN(side), 2+rng.IntN(side), pick())
	for range rng.IntN(side) {
		at := gridtest.Cell(rng, g)
		g.Window(at, 1+rng.IntN(g.Rows()-at.Row)/2, 1+rng.IntN(g.Cols()-at.Col)/2).Fill(pick())
	}
	return g
}

// kingSearches returns Terrain on g, and TerrainFunc, which prunes nothing.
func kingSearches(g *grid.Grid[soil]) (pruned, whole *bfs.Search[grid.Point]) {
	return bfs.Terrain(g, grid.King, func(move grid.Point, to soil) (int, bool) { return to.cost(move) }),
		bfs.TerrainFunc(g, grid.King, func(from, to grid.Point, _ int) (int, bool) { return g.At(to).cost(to.Sub(from)) })
}

func TestEvenGroundMatchesPlain(t *testing.T) {
	for seed := range 400 {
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

func checkArrivals(t *testing.T, g *grid.Grid[soil], pruned, whole *bfs.Search[grid.Point]) {
	t.Helper()
	if got, want := arrivals(g, pruned), arrivals(g, whole); !slices.Equal(got, want) {
		check.Equal(t, got, want, "arrivals on %v", g)
		t.FailNow()
	}
}

func TestPruningKeepsDistancesAndLastMoves(t *testing.T) {
	for seed := range 1500 {
		rng := gridtest.Rand(seed)
		g := patchwork(rng, 40)
		pruned, whole := kingSearches(g)
		starts := []grid.Point{gridtest.Cell(rng, g), gridtest.Cell(rng, g), gridtest.Cell(rng, g)}
		for _, s := range []*bfs.Search[grid.Point]{pruned, whole} {
			if seed%2 == 0 {
				s.NoCornerCutting()
			}
			s.FromCosts(slices.Values(starts[seed%3:]), func(p grid.Point) int { return 5 * (p.Row - p.Col) })
		}
		checkArrivals(t, g, pruned, whole)
	}
}

// Each start has a distance of its own, and so a beam of its own.
func TestMoreBeamsThanNumbers(t *testing.T) {
	const side, pitch = 1300, 5
	g := grid.New[soil](side, side)
	g.Fill(flat(1_000_000, 1_414_214))
	var starts []grid.Point
	for at := range g.Tiles(pitch, pitch) {
		starts = append(starts, at.Add(grid.Pt(2, 2)))
	}
	pruned, _ := kingSearches(g)
	pruned.FromCosts(slices.Values(starts), func(p grid.Point) int { return p.Row/pitch*side/pitch + p.Col/pitch })
	for i, start := range starts {
		if got, want := pruned.DistOr(start.Add(grid.Pt(0, 2)), -1), i+2_000_000; got != want {
			t.Fatalf("distance beside %v = %d, want %d", start, got, want)
		}
	}
}

func TestARayThatEndsDoesNotOverflow(t *testing.T) {
	const dear = math.MaxInt/2 - 5
	g := grid.New[soil](3, 5)
	g.Fill(flat(-1, -1))
	g.Window(grid.Pt(1, 1), 1, 2).Fill(flat(dear, dear))
	g.Set(grid.Pt(1, 3), flat(1, 1))
	s, _ := kingSearches(g)
	check.Equal(t, s.From(grid.Pt(1, 0)).DistOr(grid.Pt(1, 3), -1), 2*dear+1, "distance")
}

func TestWarmRaysAllocateNothing(t *testing.T) {
	g := grid.New[soil](70, 90)
	g.Fill(soils[0])
	g.Window(grid.Pt(20, 30), 25, 25).Fill(soils[2])
	s, _ := kingSearches(g)
	starts := []grid.Point{grid.Pt(5, 8), grid.Pt(60, 70)}
	check.Equal(t, testing.AllocsPerRun(1, func() { s.From(starts...).Run() }), 0, "allocations")
}
