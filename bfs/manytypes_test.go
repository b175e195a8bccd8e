//go:build manytypes

package bfs_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file has the tests that need a type of state or cell of their own. Each type takes about a second
// to compile, so they are behind a build tag.

type (
	paddedFields struct {
		A bool
		B int64
		C uint8
		D int32
	}
	smallFields struct {
		A int8
		B uint8
		C int16
		D bool
	}
	oneFieldInEachInt struct {
		A int8
		B int
		C int16
	}
	wideFields struct {
		A uint64
		B int32
		C uint32
	}
	blankFields struct {
		A int16
		_ int16
		B int32
		_ [3]byte
		C bool
	}
	emptyFields struct {
		A [0]int
		B int
		C struct{}
		D uint16
		E struct{}
	}
	nestedFields struct {
		At    [2]grid.Point
		Flags [2]bool
	}
	paddedElements [2]struct {
		A int32
		B int8
	}
	namedCell struct {
		At   grid.Point
		Name string
	}
	floatField struct {
		A int
		B float64
	}
)

func init() {
	stateTypes = append(stateTypes,
		typeOf[int](), typeOf[[4]int](), typeOf[[5]int](), typeOf[[6]int](), typeOf[[7]int](),
		typeOf[int8](), typeOf[uint16](), typeOf[uint64](), typeOf[[2]int32](), typeOf[[3]uint8](), typeOf[bfs.State[uint8]](),
		typeOf[paddedFields](), typeOf[smallFields](), typeOf[oneFieldInEachInt](), typeOf[wideFields](), typeOf[blankFields](), typeOf[emptyFields](),
		typeOf[nestedFields](), typeOf[paddedElements](),
		typeOf[[9]byte](), typeOf[[5][5]bool](), typeOf[[8][8]byte](),
		typeOf[namedCell](), typeOf[floatField](), typeOf[any](),
	)
}

func TestRoutesThroughPaddedStates(t *testing.T) {
	t.Parallel()
	checkRoutesOfType[paddedFields](t)
}

// A walk through a lattice makes the range of every field grow at once, in both directions.
func TestEndlessLattice(t *testing.T) {
	t.Parallel()
	type point [3]int
	const radius = 20
	next := func(p point, _ int, visit func(point)) {
		for axis := range p {
			for _, step := range []int{-1, 1} {
				q := p
				q[axis] += step
				visit(q)
			}
		}
	}
	weighted := func(p point, d int, visit func(point, int)) { next(p, d, func(q point) { visit(q, 1) }) }
	for name, s := range map[string]*bfs.Search[point]{"New": bfs.New(next), "Weighted": bfs.Weighted(weighted)} {
		for _, start := range []point{{}, {30, -30, 5}, {math.MaxInt - 9, math.MinInt + 9, -1}, {}} {
			// An octahedron of radius r has (2r+1)(2r²+2r+3)/3 points.
			check.Equal(t, s.MaxDist(radius).From(start).Run(), (2*radius+1)*(2*radius*radius+2*radius+3)/3, "states of %s from %v", name, start)
			for _, move := range grid.Box(radius) {
				p, want := point{start[0] + move.Row, start[1] + move.Col, start[2] - 2}, move.Manhattan(corner)+2
				if want > radius {
					want = -1
				}
				if got := s.DistOr(p, -1); got != want {
					t.Fatalf("%s from %v: Dist(%v) = %d, want %d", name, start, p, got, want)
				}
			}
		}
	}
}

func TestHashingFollowsEquality(t *testing.T) {
	t.Parallel()
	type padded struct {
		a bool
		b int64
	}
	negativeZero, x, y := math.Copysign(0, -1), 1, 1
	check.Equal(t, []int{
		countStates("ab", strings.ToLower("AB"), "b"),
		countStates([1]float64{0}, [1]float64{negativeZero}, [1]float64{1}),
		countStates(padded{true, 1}, padded{true, 1}, padded{false, 1}),
		countStates[any](1, x, int64(1)),
		countStates(&x, &x, &y),
		countStates(struct{}{}, struct{}{}) + 1,
	}, slices.Repeat([]int{2}, 6), "distinct states")
	check.Panics(t, func() { countStates(math.NaN()) }, "bfs: ", "NaN does not equal itself")
}

func TestPackedStatesAreLean(t *testing.T) {
	check.Slow(t)
	const side = 24
	type coins struct{ a, b grid.Point }
	g := openField(side, side)
	s := bfs.New(func(c coins, _ int, visit func(coins)) {
		for p := range g.Neighbors(c.a, grid.Orthogonal) {
			visit(coins{p, c.b})
		}
		for p := range g.Neighbors(c.b, grid.Orthogonal) {
			visit(coins{c.a, p})
		}
	})
	const states = side * side * side * side
	if bytes := check.Allocated(func() { s.From(coins{}).Run() }); bytes > 48*states {
		t.Errorf("allocated %d bytes a state, want at most 48", bytes/states)
	}
	check.Equal(t, s.Run(), states, "states")
}

// The faces of a die depend on each other, so its states leave most of their ranges empty.
func TestSparseStatesOfManyIntsAreLean(t *testing.T) {
	check.Slow(t)
	const side, faces = 200, 12 // a die shows 12 of its 24 positions on each cell
	type die struct {
		at               grid.Point
		top, south, east int
	}
	g := openField(side, side)
	s := bfs.New(func(d die, _ int, visit func(die)) {
		for _, next := range [...]die{
			{d.at.Add(grid.Down), 7 - d.south, d.top, d.east},
			{d.at.Add(grid.Up), d.south, 7 - d.top, d.east},
			{d.at.Add(grid.Right), 7 - d.east, d.south, d.top},
			{d.at.Add(grid.Left), d.east, d.south, 7 - d.top},
		} {
			if g.In(next.at) {
				visit(next)
			}
		}
	})
	bytes := check.Allocated(func() { s.From(die{corner, 1, 2, 3}).Run() })
	check.Equal(t, s.Run(), side*side*faces, "states")
	check.AtMost(t, bytes/(side*side*faces), 110, "bytes allocated for each state")
}

func TestAPointerToABoardIsNoState(t *testing.T) {
	t.Parallel()
	refusesState[*grid.Grid[byte]](t)
	refusesState[*grid.Mask](t)

	type node struct{ next *node }
	last := new(node)
	first := &node{last}
	follow := func(n *node, _ int, visit func(*node)) { visit(n.next) }
	check.Equal(t, bfs.New(follow).From(first).DistOr(last, -1), 1, "another kind of pointer")
}

func refusesState[S comparable](t *testing.T) {
	t.Helper()
	unit := func(S, int, func(S)) {}
	weighted := func(S, int, func(S, int)) {}
	for _, construct := range []func(){
		func() { bfs.New(unit) },
		func() { bfs.Bidirectional(unit, unit) },
		func() { bfs.Weighted(weighted) },
		func() { bfs.AStar(weighted) },
		func() { bfs.IDAStar(weighted) },
	} {
		check.Panics(t, construct, "bfs: ", "grid.KeyOf")
	}
}

func layerSizes[S comparable](s *bfs.Search[S]) (sizes []int64) {
	for _, layer := range s.Layers() {
		sizes = append(sizes, int64(len(layer)))
	}
	return sizes
}

func TestEightPuzzleTable(t *testing.T) {
	t.Parallel()
	want, board := check.Table(t, "A089473.tsv"), grid.New[byte](3, 3)
	slide := func(tiles [9]byte, _ int, visit func([9]byte)) {
		blank := slices.Index(tiles[:], 0)
		for p := range board.Neighbors(grid.Pt(blank/3, blank%3), grid.Orthogonal) {
			next, i := tiles, board.Index(p)
			next[blank], next[i] = next[i], 0
			visit(next)
		}
	}
	check.Equal(t, layerSizes(bfs.New(slide).From([9]byte{0, 1, 2, 3, 4, 5, 6, 7, 8})), want, "positions by depth")
}

func TestPocketCubeTable(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	// Each of the seven moving corners is 3 times its piece plus its twist.
	type cube [7]byte
	faces := []struct{ ring, twist [4]byte }{
		{[4]byte{0, 1, 2, 3}, [4]byte{}},           // up
		{[4]byte{0, 3, 6, 4}, [4]byte{2, 1, 2, 1}}, // right
		{[4]byte{1, 0, 4, 5}, [4]byte{2, 1, 2, 1}}, // front
	}
	turn := func(c cube, _ int, visit func(cube)) {
		for _, face := range faces {
			next := c
			for range 3 {
				before := next
				for i, to := range face.ring {
					v := before[face.ring[(i+3)%4]]
					next[to] = v/3*3 + (v+face.twist[i])%3
				}
				visit(next)
			}
		}
	}
	want := check.Table(t, "A079761.tsv")
	check.Equal(t, layerSizes(bfs.New(turn).From(cube{0, 3, 6, 9, 12, 15, 18})), want, "positions by depth")
}

// The strings of one grid share their memory, and those of the other do not.
func TestOrderDoesNotDependOnAddresses(t *testing.T) {
	t.Parallel()
	cost := func(_ grid.Point, to string) (int, bool) { return 1 + int(to[1])%2, to[1] != '2' }
	rule := func(n int, _ grid.Point, to string) (int, bool) { return (n + int(to[1])) % 70, true }
	for _, kinds := range []int{3, 200} { // fewer values than a search keeps answers for, and more
		names := make([]string, kinds)
		for i := range names {
			names[i] = "n" + strconv.Itoa(i)
		}
		shared := gridtest.Random(gridtest.Rand(kinds), 16, 16, names...)
		shared.Window(corner, 2, 2).Fill(names[0])
		cloned := grid.Map(shared, strings.Clone)
		terrain := func(g *grid.Grid[string]) []grid.Point {
			return inOrder(bfs.Terrain(g, grid.Orthogonal, cost).From(corner))
		}
		augmented := func(g *grid.Grid[string]) []state {
			return inOrder(bfs.Augmented(g, grid.Orthogonal, rule).From(bfs.At(corner, 0)))
		}
		checkOrder(t, terrain(cloned), terrain(shared), fmt.Sprint("Terrain on ", kinds, " values"))
		checkOrder(t, augmented(cloned), augmented(shared), fmt.Sprint("Augmented on ", kinds, " values"))
	}
}

// Cells without a size let the test have so large a grid.
func TestTooLargeAGridPanics(t *testing.T) {
	t.Parallel()
	huge := grid.New[struct{}](46340, 46340)
	check.Panics(t, func() { bfs.OnGrid(huge, grid.King, always) }, "bfs: ", "46340x46340 grid is too large")
}

func inOrder[S comparable](s *bfs.Search[S]) (states []S) {
	for x := range s.All() {
		states = append(states, x)
	}
	return states
}

func TestCellsThatAreNaN(t *testing.T) {
	t.Parallel()
	g := gridtest.Must(grid.FromRows([][]float64{{0, math.NaN(), 1}}))
	s := bfs.Budgeted(g, grid.Orthogonal, func(grid.Point, float64) (int, bool) { return 0, true })
	check.Equal(t, s.From(bfs.At(corner, 0)).Run(), 3, "states")
}
