package bfs_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/bfs"
)

// This file has the helpers that ask a search every query about one run.

// An oracle knows the right answers for one run.
type oracle[S comparable] struct {
	space   space[S]
	starts  map[S]int
	order   []S       // of the starts
	reached map[S]int // by the plain search
	// covers is for Budgeted: whether reaching a state answers for a target.
	covers func(s, target S) bool
}

// newOracle runs the plain search. The start at index i enters at costs[i], or at 0 if
// there are no costs.
func newOracle[S comparable](sp space[S], starts []S, costs ...int) oracle[S] {
	o := oracle[S]{space: sp, starts: map[S]int{}, order: starts}
	for i, s := range starts {
		o.starts[s] = 0
		if len(costs) > 0 {
			o.starts[s] = costs[i]
		}
	}
	o.reached = sp.distances(o.starts)
	return o
}

// begin begins the run on s.
func (o oracle[S]) begin(s *bfs.Search[S]) *bfs.Search[S] {
	for _, cost := range o.starts {
		if cost != 0 {
			return s.FromCosts(slices.Values(o.order), func(x S) int { return o.starts[x] })
		}
	}
	return s.From(o.order...)
}

func (o oracle[S]) answers(s, target S) bool {
	return s == target || o.covers != nil && o.covers(s, target)
}

func (o oracle[S]) dist(target S) found {
	least := found{}
	least.Dist, least.OK = o.reached[target]
	if o.covers != nil {
		for s, d := range o.reached {
			if o.covers(s, target) && (!least.OK || d < least.Dist) {
				least = found{d, true}
			}
		}
	}
	return least
}

// checkSeen allows Seen to say false, since the run may not have come so far.
func (o oracle[S]) checkSeen(t *testing.T, s *bfs.Search[S], targets ...S) {
	for _, x := range targets {
		if got := dist(s.Seen(x)); got != (found{}) && got != o.dist(x) {
			t.Fatalf("Seen(%v) = %v, want %v", x, got, o.dist(x))
		}
	}
}

func (o oracle[S]) checkDist(t *testing.T, s *bfs.Search[S], targets ...S) {
	for _, x := range targets {
		want := o.dist(x)
		if got := dist(s.Dist(x)); got != want {
			t.Fatalf("Dist(%v) = %v, want %v", x, got, want)
		}
		if got := dist(s.Seen(x)); got != want {
			t.Fatalf("Seen(%v) = %v after Dist, want %v", x, got, want)
		}
	}
}

// checkRoute checks a path that is meant to be a shortest one to target.
func (o oracle[S]) checkRoute(t *testing.T, path []S, target S) {
	got := dist(o.space.cost(o.starts, path))
	if got != o.dist(target) || got.OK != (path != nil) || got.OK && !o.answers(path[len(path)-1], target) {
		t.Fatalf("the path to %v has cost %v, want %v: %v", target, got, o.dist(target), path)
	}
}

// checkPath checks Path, Parent and Source, and returns the paths.
func (o oracle[S]) checkPath(t *testing.T, s *bfs.Search[S], targets ...S) (paths [][]S) {
	for _, x := range targets {
		path := s.Path(x)
		o.checkRoute(t, path, x)
		checkTree(t, s, x, path)
		paths = append(paths, path)
	}
	return paths
}

// checkLayers checks Layers, and returns the states in their order.
func (o oracle[S]) checkLayers(t *testing.T, s *bfs.Search[S]) []S {
	order := make([]S, 0, len(o.reached))
	listed := make(map[S]int, len(o.reached))
	last := math.MinInt
	for d, layer := range s.Layers() {
		if d <= last || len(layer) == 0 {
			t.Fatalf("layer %d, of %d states, follows layer %d", d, len(layer), last)
		}
		last = d
		order = append(order, layer...)
		for _, x := range layer {
			listed[x] = d
		}
	}
	checkMaps(t, listed, o.reached, "Layers")
	if len(order) != len(listed) {
		t.Fatalf("Layers lists %d states, of which %d are distinct", len(order), len(listed))
	}
	return order
}

// checkAll checks the distances that All gives, and returns the states in their order.
func (o oracle[S]) checkAll(t *testing.T, s *bfs.Search[S]) (order []S) {
	for x, d := range s.All() {
		if want, ok := o.reached[x]; !ok || d != want {
			t.Fatalf("All gives %v at %d, want %d, %v", x, d, want, ok)
		}
		order = append(order, x)
	}
	return order
}

func (o oracle[S]) checkRun(t *testing.T, s *bfs.Search[S]) {
	if got := s.Run(); got != len(o.reached) || s.Err() != nil {
		t.Fatalf("Run() = %d with error %v, want %d", got, s.Err(), len(o.reached))
	}
}

// checkOrder reports the first place at which two lists of states differ.
func checkOrder[S comparable](t *testing.T, got, want []S, what string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s: state %d is %v, but was %v", what, i, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%s: there are %d states, but were %d", what, len(got), len(want))
	}
}

// A fuse makes a callback panic once, at a chosen call.
type fuse struct{ callsLeft int }

// blownFuse is the value of that panic.
type blownFuse struct{}

// tick is for each callback to call.
func (f *fuse) tick() {
	f.callsLeft--
	if f.callsLeft == 0 {
		panic(blownFuse{})
	}
}

// blows runs work with a panic at the given tick, counted from 1, and recovers. It reports
// whether work came as far as that.
func (f *fuse) blows(call int, work func()) (blown bool) {
	defer func() {
		f.callsLeft = 0
		value := recover()
		if blown = value == (blownFuse{}); !blown && value != nil {
			panic(value)
		}
	}()
	f.callsLeft = call
	work()
	return false
}

// refuses runs work, and reports whether it panics with one of some texts.
func refuses(work func(), texts ...string) (refused bool) {
	defer func() {
		value := recover()
		message, _ := value.(string)
		refused = slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(message, text) })
		if value != nil && !refused {
			panic(value)
		}
	}()
	work()
	return false
}

// fused returns sp with a tick before, between and after the moves from a state.
func fused[S comparable](f *fuse, sp space[S]) space[S] {
	return func(s S, visit func(S, int)) {
		f.tick()
		sp(s, func(to S, cost int) {
			visit(to, cost)
			f.tick()
		})
	}
}

// reversed returns the moves of sp backwards, as far as they leave the given states.
func reversed[S comparable](sp space[S], states []S) space[S] {
	type move struct {
		from S
		cost int
	}
	into := map[S][]move{}
	for _, from := range states {
		sp(from, func(to S, cost int) { into[to] = append(into[to], move{from, cost}) })
	}
	return func(s S, visit func(S, int)) {
		for _, m := range into[s] {
			visit(m.from, m.cost)
		}
	}
}

// explain adds to the report of a test that fails. Defer it.
func explain(t *testing.T, circumstances func() string) {
	if value := recover(); value != nil {
		t.Log(circumstances())
		panic(value)
	}
	if t.Failed() {
		t.Log(circumstances())
	}
}
