package bfs_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// A gameMap has the same cells, moves and starts as a JumpPointSearch, and checks its answers.
type gameMap struct {
	open   *grid.Mask
	moves  []grid.Point
	starts []grid.Point
}

func floorOf(text string) *grid.Mask {
	return grid.MaskOf(gridtest.Must(grid.Parse(text)), func(c byte) bool { return c != '#' })
}

func allFloor(rows, cols int) *grid.Mask {
	open := grid.NewMask(rows, cols)
	open.Not()
	return open
}

// randomGameMap has short and long walls: sometimes none, and sometimes enough to divide it.
func randomGameMap(rng *rand.Rand, rows, cols int) *gameMap {
	m := &gameMap{open: allFloor(rows, cols), moves: [][]grid.Point{grid.Orthogonal, grid.King}[rng.IntN(2)]}
	longest := []int{1, 1, 8, 70}[rng.IntN(4)]
	for range rows * cols * []int{0, 1, 5, 20, 35, 55}[rng.IntN(6)] / 100 / (longest/2 + 1) {
		p, move := m.anyCell(rng), grid.King[rng.IntN(8)]
		for n := 1 + rng.IntN(longest); n > 0 && m.open.In(p); n-- {
			m.open.Set(p, false)
			p = p.Add(move)
		}
	}
	return m
}

func (m *gameMap) anyCell(rng *rand.Rand) grid.Point {
	return grid.Pt(rng.IntN(m.open.Rows()), rng.IntN(m.open.Cols()))
}

// step returns the length of a move, if it is allowed.
func (m *gameMap) step(p, move grid.Point) (float64, bool) {
	open := func(q grid.Point) bool { return m.open.In(q) && m.open.At(q) }
	if move.Row == 0 || move.Col == 0 {
		return 1, open(p.Add(move))
	}
	return math.Sqrt2, open(p.Add(move)) && open(grid.Pt(p.Row+move.Row, p.Col)) && open(grid.Pt(p.Row, p.Col+move.Col))
}

// dijkstra returns the distance of each cell, or +Inf. No move is shorter than 1, so the
// cells whose distances have the same integer part may be settled in any order.
func (m *gameMap) dijkstra() *grid.Grid[float64] {
	dist := grid.New[float64](m.open.Rows(), m.open.Cols())
	dist.Fill(math.Inf(1))
	for _, p := range m.starts {
		dist.Set(p, 0)
	}
	buckets := map[int][]grid.Point{0: m.starts}
	for whole := 0; len(buckets) > 0; whole++ {
		for _, p := range buckets[whole] {
			for _, move := range m.moves {
				length, ok := m.step(p, move)
				if q, d := p.Add(move), dist.At(p)+length; ok && d < dist.At(q)-rounding {
					dist.Set(q, d)
					buckets[int(d)] = append(buckets[int(d)], q)
				}
			}
		}
		delete(buckets, whole)
	}
	return dist
}

const rounding = 1e-9

// checkWalk replays a path, which must be of the stated length.
func (m *gameMap) checkWalk(t *testing.T, path []grid.Point, length float64) {
	t.Helper()
	if len(path) == 0 || !slices.Contains(m.starts, path[0]) {
		t.Fatalf("the path %v begins at none of %v", path, m.starts)
	}
	walked := 0.0
	for i, p := range path[:len(path)-1] {
		move := path[i+1].Sub(p)
		step, ok := m.step(p, move)
		if !ok || !slices.Contains(m.moves, move) {
			t.Fatalf("the path %v moves by %v at %v, on the floor\n%v", path, move, p, m.open)
		}
		walked += step
	}
	m.checkLength(t, path, length, walked)
}

func (m *gameMap) checkLength(t *testing.T, path []grid.Point, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > rounding {
		t.Fatalf("the path %v has length %v, want %v, on the floor\n%v", path, got, want, m.open)
	}
}

// checkRoutes compares Route and RouteClosest with the distances, up to maxDist.
func (m *gameMap) checkRoutes(t *testing.T, search *bfs.JumpPointSearch, dist *grid.Grid[float64], goal grid.Point, maxDist float64) {
	t.Helper()
	want := dist.AtOr(goal, math.Inf(1))
	path, length, ok := search.Route(goal)
	check.Equal(t, ok, want <= maxDist, "a route from %v to %v on the floor\n%v\n", m.starts, goal, m.open)
	switch {
	case ok:
		m.checkWalk(t, path, length)
		m.checkLength(t, path, length, want)
		check.Equal(t, path[len(path)-1], goal, "the end of the route")
		check.NoError(t, search.Err())
	case !math.IsInf(want, 1):
		check.Error(t, search.Err(), bfs.ErrMaxDist.Error())
	case maxDist == math.MaxFloat64:
		check.NoError(t, search.Err())
	}

	squared := func(p grid.Point) int { return (p.Row-goal.Row)*(p.Row-goal.Row) + (p.Col-goal.Col)*(p.Col-goal.Col) }
	closest := m.starts[0]
	for p, d := range dist.All() {
		if d <= maxDist && (squared(p) < squared(closest) || squared(p) == squared(closest) && d < dist.At(closest)) {
			closest = p
		}
	}
	path, length, reached := search.RouteClosest(goal)
	check.Equal(t, reached, ok, "whether RouteClosest reached %v", goal)
	m.checkWalk(t, path, length)
	check.Equal(t, squared(path[len(path)-1]), squared(closest), "the squared distance left by %v to %v", path, goal)
	m.checkLength(t, path, length, dist.At(closest))
}

// play changes the map, the starts and the limit between the routes of one search.
func (m *gameMap) play(t *testing.T, rng *rand.Rand, rounds int) {
	t.Helper()
	search := bfs.JumpPoint(m.open, m.moves)
	for range rounds {
		m.starts = nil
		for range 1 + rng.IntN(2)*rng.IntN(3) {
			m.starts = append(m.starts, m.anyCell(rng))
		}
		maxDist := math.MaxFloat64
		search.MaxDist(-1)
		if rng.IntN(5) == 0 {
			d := rng.IntN(m.open.Rows() + m.open.Cols())
			maxDist = float64(d)
			search.MaxDist(d)
		}
		search.From(m.starts...)
		near := m.anyCell(rng)
		for range rng.IntN(12) {
			if p := near.Add(grid.Pt(rng.IntN(3), rng.IntN(3))); m.open.In(p) {
				m.open.Set(p, rng.IntN(2) == 0)
				search.Set(p, m.open.At(p))
			}
		}
		dist := m.dijkstra()
		outside := m.anyCell(rng).Mul(3).Sub(grid.Pt(m.open.Rows(), m.open.Cols()))
		for _, goal := range []grid.Point{m.anyCell(rng), m.anyCell(rng), near, outside} {
			m.checkRoutes(t, search, dist, goal, maxDist)
		}
	}
}

func TestJumpPointOnSmallMaps(t *testing.T) {
	t.Parallel()
	for seed := range seeds(200) {
		rng := gridtest.Rand(seed)
		randomGameMap(rng, 1+rng.IntN(14), 1+rng.IntN(14)).play(t, rng, 20)
	}
}

func TestJumpPointOnSidesNearMultiplesOf64(t *testing.T) {
	t.Parallel()
	sides := []int{1, 8, 55, 56, 57, 63, 64, 65, 127, 128, 129, 192}
	for i, rows := range sides {
		step := quickOrFull(3, 1)
		for k := i % step; k < len(sides); k += step {
			rng := gridtest.Rand(i*len(sides) + k)
			randomGameMap(rng, rows, sides[k]).play(t, rng, 3)
		}
	}
}

func TestJumpPointKeepsWithinTheRectangle(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(1)
	m := gameMap{open: allFloor(90, 150)}
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		search := bfs.JumpPoint(m.open, moves)
		for range 200 {
			from, to := m.anyCell(rng), m.anyCell(rng)
			path, _, ok := search.From(from).Route(to)
			strays := func(p grid.Point) bool { return from.Manhattan(p)+p.Manhattan(to) > from.Manhattan(to) }
			if !ok || slices.ContainsFunc(path, strays) {
				t.Fatalf("the path from %v to %v is %v", from, to, path)
			}
		}
	}
	path, _, _ := bfs.JumpPoint(allFloor(11, 7), grid.King).From(grid.Pt(5, 0)).Route(grid.Pt(5, 6))
	check.Equal(t, path, slices.Collect(grid.Line(grid.Pt(5, 0), grid.Pt(5, 6))), "the path along row 5")
}

func TestJumpPointCutsNoCorner(t *testing.T) {
	t.Parallel()
	path, length, ok := bfs.JumpPoint(floorOf(".#\n#."), grid.King).From(grid.Pt(0, 0)).Route(grid.Pt(1, 1))
	if path != nil || length != 0 || ok {
		t.Fatalf("got %v, %v and %v, want no route", path, length, ok)
	}
}

func TestJumpPointTowardsAGoalNotReached(t *testing.T) {
	t.Parallel()
	search := bfs.JumpPoint(floorOf("...#."), grid.King).From(grid.Pt(0, 1))
	for goal, want := range map[grid.Point]grid.Point{
		grid.Pt(0, 4):                     grid.Pt(0, 2),
		grid.Pt(0, 3):                     grid.Pt(0, 2),
		grid.Pt(math.MaxInt, math.MaxInt): grid.Pt(0, 2),
		grid.Pt(math.MinInt, math.MinInt): grid.Pt(0, 0),
	} {
		path, length, reached := search.RouteClosest(goal)
		check.Equal(t, []any{path, length, reached}, []any{[]grid.Point{{Col: 1}, want}, 1.0, false}, "the way towards %v", goal)
	}
}

func TestJumpPointWithNoStart(t *testing.T) {
	t.Parallel()
	for _, open := range []*grid.Mask{allFloor(2, 2), allFloor(0, 3), new(grid.Mask)} {
		search := bfs.JumpPoint(open, grid.King).From()
		_, _, ok := search.Route(grid.Pt(0, 0))
		path, _, reached := search.RouteClosest(grid.Pt(0, 0))
		if ok || reached || path != nil {
			t.Fatalf("on %dx%d got %v, %v and %v, want nothing", open.Rows(), open.Cols(), ok, reached, path)
		}
	}
}

// An expansionCounter is a context, which a search asks once for each expansion.
type expansionCounter struct {
	context.Context
	count int
}

func (c *expansionCounter) Err() error {
	c.count++
	return nil
}

// pillars returns a hall with a pillar in each 2x2 block, and so a great many jump points.
func pillars(side int) *grid.Mask {
	open := allFloor(side, side)
	for p := range open.All() {
		open.Set(p, p.Row%2 == 0 || p.Col%2 == 0)
	}
	return open
}

// expansions returns the work of a Route that must fail.
func expansions(t *testing.T, search *bfs.JumpPointSearch, from, to grid.Point) int {
	t.Helper()
	counter := &expansionCounter{Context: t.Context()}
	_, _, ok := search.Context(counter).From(from).Route(to)
	check.Equal(t, ok, false, "a route from %v to %v", from, to)
	return counter.count
}

func TestJumpPointRemembersWhatIsCutOff(t *testing.T) {
	t.Parallel()
	const side, border = 201, 100
	start, goal, door := grid.Pt(0, 0), grid.Pt(side-1, side-1), grid.Pt(0, border)
	for _, maxDist := range []int{-1, 500} {
		search := bfs.JumpPoint(pillars(side), grid.King).MaxDist(maxDist)
		for row := range side {
			search.Set(grid.Pt(row, border), false)
		}
		if full := expansions(t, search, start, goal); full < 2000 {
			t.Fatalf("the first search took only %d expansions", full)
		}
		rng := gridtest.Rand(1)
		for range 500 {
			if p := grid.Pt(rng.IntN(side), rng.IntN(side)); p.Col != border && p != goal {
				search.Set(p, rng.IntN(2) == 0)
			}
			search.Set(door, true)
			search.Set(door, false)
			check.Equal(t, expansions(t, search, start, goal), 0, "expansions once the regions are known")
		}
		search.Set(door, true)
		_, _, ok := search.MaxDist(-1).From(start).Route(goal)
		check.Equal(t, ok, true, "a route through the door")
	}
}

// Even when the regions are labelled again to free memory, they stay known.
func TestJumpPointRemembersAfterMoreChangesThanCells(t *testing.T) {
	t.Parallel()
	search := bfs.JumpPoint(floorOf("...#.\n...#."), grid.King)
	start, goal := grid.Pt(0, 0), grid.Pt(0, 4)
	check.AtLeast(t, expansions(t, search, start, goal), 1, "expansions of the first search")
	for i := range 100 {
		search.Set(grid.Pt(1, 1), i%2 == 1)
		check.Equal(t, expansions(t, search, start, goal), 0, "expansions after %d changes", i+1)
	}
}

func TestJumpPointAfterADoorIsClosedAgain(t *testing.T) {
	t.Parallel()
	const side, border = 101, 50
	start, goal, door := grid.Pt(0, 0), grid.Pt(side-1, side-1), grid.Pt(0, border)
	search := bfs.JumpPoint(pillars(side), grid.King)
	for row := range side {
		search.Set(grid.Pt(row, border), false)
	}
	full := expansions(t, search, start, goal)
	search.Set(door, true)
	_, _, ok := search.Route(goal)
	check.Equal(t, ok, true, "a route through the door")
	search.Set(door, false)

	expansions(t, search.MaxStates(10), start, goal)
	check.Error(t, search.Err(), bfs.ErrMaxStates.Error())
	check.AtMost(t, expansions(t, search.MaxStates(-1), start, goal), full, "expansions to learn the regions again")
	check.Equal(t, expansions(t, search.MaxStates(0), start, goal), 0, "expansions after that")
	check.NoError(t, search.Err())
}

// routeExpansions returns the work of a RouteClosest.
func routeExpansions(t *testing.T, search *bfs.JumpPointSearch, starts []grid.Point, to grid.Point) int {
	t.Helper()
	counter := &expansionCounter{Context: t.Context()}
	search.Context(counter).From(starts...).RouteClosest(to)
	return counter.count
}

// Dotted walls have many jump points. The long lines of open cells that begin at them
// must not each be searched again from every one.
func TestJumpPointBesideDottedWalls(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	const side = 400
	for name, dot := range map[string]func(i int) grid.Point{
		"diagonal":      func(i int) grid.Point { return grid.Pt(i, i) },
		"anti-diagonal": func(i int) grid.Point { return grid.Pt(i, side-1-i) },
		"row":           func(i int) grid.Point { return grid.Pt(side/2, i) },
		"column":        func(i int) grid.Point { return grid.Pt(i, side/2) },
		"scatter":       func(i int) grid.Point { return grid.Pt(i, i*i%(side-7)) },
	} {
		open := allFloor(side, side)
		for i := 1; i < side; i++ {
			open.Set(grid.Pt(i, side-2), false)
		}
		for i := 4; i < side-4; i += 2 {
			open.Set(dot(i), false)
		}
		for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
			m := gameMap{open, moves, []grid.Point{grid.Pt(side-1, 0)}}
			search, goal := bfs.JumpPoint(open, moves), grid.Pt(side-1, side-1)
			check.AtMost(t, routeExpansions(t, search, m.starts, goal), side*side/45, "expansions with a dotted %s and %d moves", name, len(moves))
			path, length, _ := search.Route(goal)
			m.checkWalk(t, path, length)
			m.checkLength(t, path, length, m.dijkstra().At(goal))
		}
	}
}

func TestJumpPointShortRoutesIgnoreTheSizeOfTheMap(t *testing.T) {
	t.Parallel()
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		small, large := bfs.JumpPoint(allFloor(100, 100), moves), bfs.JumpPoint(allFloor(1000, 3000), moves)
		for i := range 1000 {
			starts, goal := []grid.Point{grid.Pt(40+i%20, 50)}, grid.Pt(50, 40+i%19)
			check.Equal(t, routeExpansions(t, large, starts, goal), routeExpansions(t, small, starts, goal), "expansions of route %d", i)
		}
	}
}

// A fusedContext ticks a fuse at each call of Err.
type fusedContext struct {
	context.Context
	fuse *fuse
}

func (c fusedContext) Err() error {
	c.fuse.tick()
	return nil
}

func TestJumpPointAfterAPanicAtEachCallOfTheContext(t *testing.T) {
	t.Parallel()
	for seed := range 24 {
		rng := gridtest.Rand(seed)
		m := randomGameMap(rng, 12, 12)
		m.starts = []grid.Point{m.anyCell(rng), m.anyCell(rng)}
		goals := []grid.Point{m.anyCell(rng), m.anyCell(rng), grid.Pt(-3, 5)}
		dist := m.dijkstra()
		limit, maxDist := -1, math.MaxFloat64
		if seed%3 == 0 {
			limit, maxDist = 4, 4
		}
		f := new(fuse)
		for call := 1; ; call++ {
			search := bfs.JumpPoint(m.open, m.moves).MaxDist(limit).Context(fusedContext{t.Context(), f}).From(m.starts...)
			askAll := func() {
				for _, goal := range goals {
					search.Route(goal)
					search.RouteClosest(goal)
				}
			}
			if !f.blows(call, askAll) {
				check.AtLeast(t, call, 2, "the first call that seed %d does not reach", seed)
				break
			}
			for _, goal := range goals {
				m.checkRoutes(t, search, dist, goal, maxDist)
			}
		}
	}
}

func TestJumpPointSearchesOnceForANewPocket(t *testing.T) {
	t.Parallel()
	search := bfs.JumpPoint(pillars(201), grid.King)
	for i := range 3 {
		goal := grid.Pt(100, 10+8*i)
		for _, move := range grid.Orthogonal {
			search.Set(goal.Add(move), false)
		}
		check.AtLeast(t, expansions(t, search, corner, goal), 1, "expansions to find pocket %d", i)
		check.Equal(t, expansions(t, search, corner, goal), 0, "expansions once pocket %d is known", i)
	}
}

func TestJumpPointLimits(t *testing.T) {
	t.Parallel()
	m := gameMap{pillars(41), grid.King, []grid.Point{{}}}
	goal := grid.Pt(40, 40)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for want, search := range map[error]*bfs.JumpPointSearch{
		bfs.ErrMaxDist:   bfs.JumpPoint(m.open, m.moves).MaxDist(79),
		bfs.ErrMaxStates: bfs.JumpPoint(m.open, m.moves).MaxStates(20),
		context.Canceled: bfs.JumpPoint(m.open, m.moves).Context(cancelled),
	} {
		_, _, ok := search.From(m.starts...).Route(goal)
		check.Equal(t, ok, false, "a route despite %q", want)
		check.Error(t, search.Err(), want.Error())

		path, length, reached := search.RouteClosest(goal)
		check.Error(t, search.Err(), want.Error())
		m.checkWalk(t, path, length)
		if mayMove := !errors.Is(want, context.Canceled); reached || (length > 0) != mayMove {
			t.Fatalf("after %q, got the path %v and reached = %v", want, path, reached)
		}

		_, length, _ = search.MaxDist(80).MaxStates(-1).Context(t.Context()).Route(goal)
		check.NoError(t, search.Err())
		check.Equal(t, length, 80, "the length within the new limits")
	}
}

func TestJumpPointCopiesItsArguments(t *testing.T) {
	t.Parallel()
	open, starts := allFloor(1, 3), []grid.Point{{}}
	search := bfs.JumpPoint(open, []grid.Point{grid.Down, grid.Right, grid.Up, grid.Left}).From(starts...)
	open.Clear()
	starts[0].Col = 2
	first, _, _ := search.RouteClosest(grid.Pt(0, 5))
	search.Set(grid.Pt(0, 2), false)
	search.RouteClosest(grid.Pt(0, 5))
	check.Equal(t, first, []grid.Point{{}, {Col: 1}, {Col: 2}}, "the first path, after a second")
}

func TestJumpPointAllocatesOnlyThePath(t *testing.T) {
	open := pillars(101)
	open.Set(grid.Pt(99, 100), false)
	open.Set(grid.Pt(100, 99), false)
	search := bfs.JumpPoint(open, grid.King)
	allocations := testing.AllocsPerRun(5, func() {
		search.Set(grid.Pt(0, 5), false)
		search.From(grid.Pt(0, 0)).Route(grid.Pt(100, 0))
		search.Route(grid.Pt(100, 100))
		search.RouteClosest(grid.Pt(100, 100))
	})
	check.Equal(t, allocations, 2, "allocations for two paths")
}

func TestJumpPointMisuse(t *testing.T) {
	t.Parallel()
	open := allFloor(2, 3)
	for _, moves := range [][]grid.Point{nil, grid.Diagonal, grid.Knight, grid.King[1:], {grid.Up, grid.Up, grid.Left, grid.Right}} {
		check.Panics(t, func() { bfs.JumpPoint(open, moves) }, "bfs:", "grid.Orthogonal or grid.King")
	}
	check.Panics(t, func() { bfs.JumpPoint(nil, grid.King) }, "bfs: the mask is nil")
	check.Panics(t, func() { bfs.JumpPoint(grid.NewMask(0, math.MaxInt32), grid.King) }, "bfs:", "too large")
	check.Panics(t, func() { new(bfs.JumpPointSearch).From() }, "constructor")
	check.Panics(t, func() { new(bfs.JumpPointSearch).Set(grid.Point{}, true) }, "constructor")
	search := bfs.JumpPoint(open, grid.King)
	check.Panics(t, func() { search.Route(grid.Point{}) }, "before From")
	check.Panics(t, func() { search.RouteClosest(grid.Point{}) }, "before From")
	check.Panics(t, func() { search.From(grid.Pt(0, 3)) }, "bfs: start (0,3)", "2x3")
	check.Panics(t, func() { search.Set(grid.Pt(-1, 0), true) }, "bfs: cell (-1,0)", "2x3")
}
