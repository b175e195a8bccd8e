package bfs_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests that a run keeps one record, and that every query answers from it.

// A world is what the callbacks of a search read.
type world struct {
	g     *grid.Grid[int]
	mask  *grid.Mask
	moves []grid.Point
	// asked is nil if the callbacks may be asked again. Otherwise those that are allowed to
	// change things give each move only once.
	asked map[[2]grid.Point]bool
}

func newWorld(g *grid.Grid[int], moves []grid.Point) *world {
	w := &world{g: g.Clone(), moves: moves}
	w.mask = grid.MaskOf(g, w.open)
	return w
}

func (*world) open(v int) bool { return v%5 > 0 }

func (w *world) cost(move grid.Point, to int) (int, bool) {
	return (to + 9 + move.Row) % 4, w.open(to + 9 + move.Col*(to%2))
}

func (w *world) climb(from, to grid.Point, _ int) (int, bool) {
	if w.asked != nil {
		if w.asked[[2]grid.Point{from, to}] {
			return 0, false
		}
		w.asked[[2]grid.Point{from, to}] = true
	}
	return w.cost(to.Sub(from), w.g.At(from)+2*w.g.At(to))
}

func (w *world) weighted(p grid.Point, _ int, visit func(grid.Point, int)) {
	for _, move := range slices.Compact(slices.SortedFunc(slices.Values(w.moves), grid.Point.Compare)) {
		if q := p.Add(move); w.g.In(q) {
			if cost, ok := w.climb(p, q, 0); ok {
				visit(q, cost)
			}
		}
	}
}

func (w *world) next(p grid.Point, _ int, visit func(grid.Point)) {
	w.weighted(p, 0, func(q grid.Point, _ int) { visit(q) })
}

// scramble changes every cell.
func (w *world) scramble(rng *rand.Rand) {
	for p := range w.g.All() {
		w.g.Set(p, rng.IntN(9))
		w.mask.Set(p, rng.IntN(2) == 0)
	}
}

// A subject is one kind of search in a world.
type subject[S comparable] struct {
	build func(*world) *bfs.Search[S]
	at    func(cell grid.Point, extra int) S
	// option is one that only this kind has, or nil.
	option func(*world, *bfs.Search[S])
	// stateful is true if the space has a Tally, so that its callback may change things.
	stateful bool
}

func TestOneRunOneRecord(t *testing.T) {
	t.Parallel()
	type cells = *bfs.Search[grid.Point]
	cell := func(p grid.Point, _ int) grid.Point { return p }
	indexed := func(w *world, s cells) { s.Indexed(w.g.Len(), w.g.Index) }
	roundCorners := func(w *world, s cells) {
		if !isHexagonal(w.g, w.moves) {
			s.NoCornerCutting()
		}
	}
	named := func(w *world) *bfs.Search[string] {
		return bfs.New(func(name string, _ int, visit func(string)) {
			w.next(grid.Pt(int(name[0]), int(name[1])), 0, func(q grid.Point) { visit(nameOf(q, 0)) })
		})
	}
	augmented := func(w *world) *bfs.Search[state] {
		return bfs.Augmented(w.g, w.moves, func(extra int, move grid.Point, to int) (int, bool) {
			cost, ok := w.cost(move, to)
			return (extra + 7*cost) % 41, ok
		})
	}
	for name, test := range map[string]func(*testing.T){
		"New":         subject[grid.Point]{func(w *world) cells { return bfs.New(w.next) }, cell, indexed, true}.test,
		"New hashed":  subject[string]{named, nameOf, nil, true}.test,
		"Weighted":    subject[grid.Point]{func(w *world) cells { return bfs.Weighted(w.weighted) }, cell, indexed, true}.test,
		"OnGrid":      subject[grid.Point]{func(w *world) cells { return bfs.OnGrid(w.g, w.moves, w.open) }, cell, roundCorners, false}.test,
		"OnMask":      subject[grid.Point]{func(w *world) cells { return bfs.OnMask(w.mask, w.moves) }, cell, roundCorners, false}.test,
		"Terrain":     subject[grid.Point]{func(w *world) cells { return bfs.Terrain(w.g, w.moves, w.cost) }, cell, roundCorners, false}.test,
		"TerrainFunc": subject[grid.Point]{func(w *world) cells { return bfs.TerrainFunc(w.g, w.moves, w.climb) }, cell, roundCorners, true}.test,
		"Budgeted":    subject[state]{func(w *world) *bfs.Search[state] { return bfs.Budgeted(w.g, w.moves, w.cost) }, bfs.At[int], nil, false}.test,
		"Augmented":   subject[state]{augmented, bfs.At[int], nil, false}.test,
	} {
		t.Run(name, test)
	}
}

func nameOf(p grid.Point, _ int) string { return string([]byte{byte(p.Row), byte(p.Col)}) }

// test compares a search with a twin whose world never changes, and which has run to its end
// before any other query.
func (sub subject[S]) test(t *testing.T) {
	t.Parallel()
	for seed := range seeds(150) {
		rng := gridtest.Rand(seed)
		g, moves := randomField(rng, 20), randomMoves(rng)
		random := func() S { return sub.at(gridtest.Cell(rng, g), rng.IntN(9)) }
		w, calm := newWorld(g, moves), newWorld(g, moves)
		if sub.stateful && rng.IntN(2) == 0 {
			w.asked = map[[2]grid.Point]bool{}
		}
		s, twin := sub.build(w), sub.build(calm)

		starts, cost := []S{random(), random(), random()}[rng.IntN(3):], rng.IntN(2)*rng.IntN(4)
		begin := func(s *bfs.Search[S]) {
			if cost == 0 {
				s.From(starts...)
			} else {
				s.FromCosts(slices.Values(starts), func(x S) int { return cost * slices.Index(starts, x) })
			}
		}
		maxDist, maxStates, hasOption := max(-1, rng.IntN(30)-20), max(-1, rng.IntN(300)-200), rng.IntN(2) == 0
		setOptions := func(w *world, s *bfs.Search[S]) {
			s.MaxDist(maxDist).MaxStates(maxStates)
			if hasOption && sub.option != nil {
				sub.option(w, s)
			}
		}
		setOptions(calm, twin)
		begin(twin)
		twin.Run()
		if rng.IntN(2) == 0 {
			setOptions(w, s)
			begin(s)
		} else {
			begin(s)
			setOptions(w, s)
		}

		changeAt := rng.IntN(12)
		for turn := range 12 {
			if turn == changeAt {
				s.Run()
				w.scramble(rng)
			}
			name, ask := randomQuery(rng, random(), random())
			var got string
			mayRefuse := name == "AllPaths" && sub.stateful && (w.asked != nil || turn >= changeAt)
			if refuses(func() { got = ask(s) }, "AllPaths asked for the moves again") {
				check.Equal(t, mayRefuse, true, "seed %d: whether %s may panic", seed, name)
				s.Run()
				continue
			}
			if mayRefuse && w.asked == nil {
				continue // by chance the new grid may give the same tally, with other moves
			}
			check.Equal(t, got, ask(twin), "seed %d, query %d: %s", seed, turn, name)
		}

		// A route and a new run both see the world as it is now.
		w.asked = nil
		s.MaxDist(-1).MaxStates(-1).From(starts...)
		goal := random()
		_, routed, ok := s.AStar().From(starts...).Route(goal, func(S, S) int { return 0 })
		check.Equal(t, dist(routed, ok), dist(s.Dist(goal)), "seed %d: AStar against Dist", seed)
	}
}

// randomQuery returns a query that gives its answer as text.
func randomQuery[S comparable](rng *rand.Rand, x, y S) (name string, ask func(*bfs.Search[S]) string) {
	isGoal := func(s S) bool { return s == x || s == y }
	most := rng.IntN(40)
	queries := []struct {
		name string
		ask  func(*bfs.Search[S]) string
	}{
		{"Dist", func(s *bfs.Search[S]) string { return fmt.Sprint(s.Dist(x)) }},
		{"Path", func(s *bfs.Search[S]) string { return fmt.Sprint(s.Path(x)) }},
		{"Parent", func(s *bfs.Search[S]) string { return fmt.Sprint(s.Parent(x)) }},
		{"Source", func(s *bfs.Search[S]) string { return fmt.Sprint(s.Source(x)) }},
		{"Find", func(s *bfs.Search[S]) string { return fmt.Sprint(s.Find(isGoal)) }},
		{"Nearest", func(s *bfs.Search[S]) string { return fmt.Sprint(s.Nearest(isGoal, func(S, S) int { return -1 })) }},
		{"Run", func(s *bfs.Search[S]) string { return fmt.Sprint(s.Run(), s.Err()) }},
		{"AllPaths", func(s *bfs.Search[S]) string { return fmt.Sprint(s.AllPaths(x).States()) }},
		{"Layers", func(s *bfs.Search[S]) string {
			var kept []any
			for d, layer := range s.Layers() {
				kept = append(kept, d, layer, dist(s.Seen(x)), s.Path(layer[0]))
				if len(kept) > most {
					break
				}
			}
			return fmt.Sprint(kept...)
		}},
		{"All", func(s *bfs.Search[S]) string {
			var kept []any
			for state, d := range s.All() {
				kept = append(kept, state, d)
				if len(kept) > 10*most {
					break
				}
			}
			return fmt.Sprint(kept...)
		}},
		{"FindAt or Distances", func(s *bfs.Search[S]) string {
			switch s := any(s).(type) {
			case *bfs.Search[state]:
				return fmt.Sprint(bfs.FindAt(s, any(x).(state).Pos))
			case *bfs.Search[grid.Point]:
				p := any(x).(grid.Point)
				return bfs.Distances(s, grid.New[int](p.Row+1, p.Col+1), -1).String()
			}
			return ""
		}},
	}
	q := queries[rng.IntN(len(queries))]
	return q.name, q.ask
}

func TestAPortalThatIsOfferedOnce(t *testing.T) {
	t.Parallel()
	maze := gridtest.Must(grid.Parse("Sa#aG"))
	portals := grid.Group(maze)
	s := bfs.New(func(p grid.Point, d int, visit func(grid.Point)) {
		cellSpace(maze, grid.Orthogonal, func(c byte) bool { return c != '#' }).next(p, d, visit)
		for _, q := range portals[maze.At(p)] {
			visit(q)
		}
		delete(portals, maze.At(p))
	}).From(corner)
	check.Equal(t, s.DistOr(grid.Pt(0, 4), -1), 3, "Dist")
	check.Equal(t, s.Path(grid.Pt(0, 4)), []grid.Point{corner, grid.Pt(0, 1), grid.Pt(0, 3), grid.Pt(0, 4)}, "Path")
}

func TestEachStateIsExpandedOnce(t *testing.T) {
	t.Parallel()
	calls := 0
	s := bfs.New(func(word string, _ int, visit func(string)) {
		calls++
		if len(word) < 6 {
			visit(word + "a")
			visit(word + "b")
		}
	}).From("")
	for seed := range 50 {
		if name, ask := randomQuery(gridtest.Rand(seed), "abab", "bbbbbb"); name != "AllPaths" {
			ask(s)
		}
	}
	check.Equal(t, []int{s.Run(), calls}, []int{127, 127}, "states and calls")
}

func TestAGridMayBeReplacedAfterARun(t *testing.T) {
	t.Parallel()
	g, from, to := openField(2, 3), grid.Pt(1, 2), corner
	cost := func(grid.Point, byte) (int, bool) { return 1, true }
	terrain := bfs.Terrain(g, grid.Orthogonal, cost).From(from)
	budgeted := bfs.Budgeted(g, grid.Orthogonal, cost).From(bfs.At(from, 3))
	terrain.Run()
	budgeted.Run()
	*g = *openField(1, 1)
	check.Equal(t, terrain.AllPaths(to).Count().Int64(), 3, "the paths of Terrain")
	check.Equal(t, budgeted.AllPaths(bfs.At(to, 0)).Count().Int64(), 3, "the paths of Budgeted")
}

func TestAMaskMayChangeDuringARun(t *testing.T) {
	t.Parallel()
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		mask := grid.MaskOf(openField(8, 8), isDot)
		s, to := bfs.OnMask(mask, moves).NoCornerCutting().From(corner), grid.Pt(3, 4)
		want := s.Path(to)
		mask.Clear()
		check.Equal(t, s.Path(to), want, "the path after the mask was closed")
		check.Equal(t, s.DistOr(grid.Pt(7, 7), -1), -1, "the distance of a cell that was not met before")
	}
}

func TestAnOptionIsNeverIgnored(t *testing.T) {
	t.Parallel()
	done, cancel := context.WithCancel(t.Context())
	cancel()
	near, far := grid.Pt(0, 1), grid.Pt(2, 2)
	eachEngine(t, openField(8, 8), isDot, func(t *testing.T, s cellSearch) {
		for want, set := range map[error]func(){
			bfs.ErrMaxDist:   func() { s.limit(nil, 1, -1) },
			bfs.ErrMaxStates: func() { s.limit(nil, -1, 3) },
			context.Canceled: func() { s.limit(done, -1, -1) },
		} {
			s.limit(nil, -1, -1)
			s.from(corner)
			s.dist(near)
			s.limit(nil, -1, -1) // this changes nothing
			check.Equal(t, dist(s.dist(far)), found{4, true}, "Dist without a limit")
			set()
			check.Panics(t, func() { s.seen(near) }, "bfs: an option", "call From")

			s.limit(nil, -1, -1)
			s.from(corner)
			set()
			check.Equal(t, dist(s.dist(far)), found{}, "Dist within a limit")
			checkErr(t, s.err(), want)
		}
		s.limit(nil, -1, -1)
		s.from(corner)
		check.Panics(t, func() { s.layers(func(int, int) { s.limit(nil, 1, -1) }) }, "bfs: an option")
	})
}

func TestLateOptionsOfTheSpace(t *testing.T) {
	t.Parallel()
	g, far := gridtest.Must(grid.Parse(".#\n#.")), grid.Pt(1, 1)
	for name, s := range onDots(g, grid.King, 1) {
		check.Equal(t, s.From(corner).DistOr(far, -1), 1, "the distance of %s across a corner", name)
		check.Panics(t, func() { s.NoCornerCutting().Dist(far) }, "bfs: an option", "call From")
		check.Equal(t, s.From(corner).NoCornerCutting().DistOr(far, -1), -1, "the distance of %s", name)
	}
	s := bfs.New(line).MaxDist(2).From(0)
	check.Equal(t, s.Indexed(1, func(int) int { return 0 }).Run(), 1, "states with one index")
	check.Panics(t, func() { s.Indexed(9, identity).Run() }, "bfs: an option", "call From")
}

func TestFromCostsMayQueryTheLastRunAfterAnOption(t *testing.T) {
	t.Parallel()
	s := bfs.New(line).From(0)
	s.Dist(3)
	s.MaxDist(6).FromCosts(slices.Values([]int{5}), func(n int) int { return s.DistOr(n, -1) })
	check.Equal(t, s.Run(), 3, "states")
}
