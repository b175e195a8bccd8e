package bfs_test

import (
	"context"
	"errors"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/internal/check"
)

// checkResume compares each step of a route with a new route that has room for all steps so far.
func checkResume[S comparable](t *testing.T, j journey[S]) {
	for i, query := range j.queries() {
		for _, room := range []int{1, 3} {
			j.search.MaxStates(room)
			j.from()
			steps := []routeAnswer[S]{query()}
			for errors.Is(j.search.Err(), bfs.ErrMaxStates) {
				j.checkStopped(t, steps[len(steps)-1], i == 2)
				steps = append(steps, answerOf(j.search.Resume()))
			}
			checkErr(t, j.search.Err(), nil)
			for n, got := range steps {
				j.search.MaxStates((n + 1) * room)
				j.from()
				if want := query(); !got.equal(want) || (j.search.Err() == nil) != (n == len(steps)-1) {
					t.Fatalf("step %d of %d, with room for %d, gives %v; one call gives %v and the error %v", n+1, len(steps), room, got, want, j.search.Err())
				}
			}
		}
	}
}

func TestResumeMatchesAGreaterLimit(t *testing.T) {
	t.Parallel()
	eachJourney(t, 40, 4, checkResume, checkResume, checkResume)
}

func checkResumeWork[S comparable](t *testing.T, j journey[S]) {
	for _, query := range j.queries() {
		var got, want routeAnswer[S]
		j.search.MaxStates(-1)
		j.from()
		allowed := j.calls(func() { want = query() })

		j.search.MaxStates(1)
		j.from()
		calls := j.calls(func() { got = query() })
		for errors.Is(j.search.Err(), bfs.ErrMaxStates) {
			calls += j.calls(func() { got = answerOf(j.search.Resume()) })
			if j.deepening {
				allowed += 2 // it asks again for the index of one state, and whether that is the goal
			}
		}
		if !got.equal(want) {
			t.Fatalf("got %v in steps, and %v in one call", got, want)
		}
		check.AtMost(t, calls, allowed, "calls of callbacks")
	}
}

func TestResumeRepeatsNoWork(t *testing.T) {
	t.Parallel()
	eachJourney(t, 100, 7, checkResumeWork, checkResumeWork, checkResumeWork)
}

func TestResumeKeepsTheOtherLimits(t *testing.T) {
	t.Parallel()
	for name, a := range guidedSearches(upwards) {
		a.MaxStates(2).MaxDist(9).From(0).Route(20, noEstimate)
		for errors.Is(a.Err(), bfs.ErrMaxStates) {
			a.MaxDist(9).Resume() // the same limit changes nothing
		}
		checkErr(t, a.Err(), bfs.ErrMaxDist)

		ctx, cancel := context.WithCancel(t.Context())
		a.Context(ctx).From(0).Route(20, noEstimate)
		cancel()
		check.Equal(t, answerOf(a.Resume()), routeAnswer[int]{}, "%s after its context has ended", name)
		checkErr(t, a.Err(), context.Canceled)
	}
}

func TestNothingToResume(t *testing.T) {
	t.Parallel()
	done, cancel := context.WithCancel(t.Context())
	cancel()
	type search = *bfs.AStarSearch[int]
	f := new(fuse)
	for name, since := range map[string]func(a search){
		"From":             func(a search) { a.From(0) },
		"a route found":    func(a search) { a.Route(1, noEstimate) },
		"no route":         func(a search) { a.From().Route(1, noEstimate) },
		"MaxDist":          func(a search) { a.MaxDist(1).From(0).Route(50, noEstimate) },
		"a new MaxDist":    func(a search) { a.MaxDist(3) },
		"Context":          func(a search) { a.Context(done).From(0).Route(50, noEstimate) },
		"a panic in Route": func(a search) { f.blows(2, func() { a.Route(50, noEstimate) }) },
		"a panic in Resume": func(a search) {
			f.blows(2, func() { a.Resume() })
		},
		"Routes": func(a search) {
			for path := range a.Routes(50, noEstimate) {
				t.Errorf("Routes yields %v, past its limit", path)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, a := range guidedSearches(fused(f, upwards)) {
				a.MaxStates(5).From(0).Route(50, noEstimate)
				checkErr(t, a.Err(), bfs.ErrMaxStates)
				since(a)
				check.Panics(t, func() { a.Resume() }, "bfs: nothing to resume")
			}
		})
	}
}
