package sim

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/grid"
)

// Repeat leaves g as n calls of round would. Once g returns to an earlier state it
// skips the whole cycles that remain, so n may be a billion.
//
// round must change g in a way that depends on the cells of g alone. It is called
// at most n times, and at most about four times for each different state. Repeat
// keeps one copy of g, and panics if n is negative.
func Repeat[T comparable](g *grid.Grid[T], n int, round func()) {
	saved := g.Clone()
	skipCycles(n, round, func() { grid.Copy(saved, g) }, func() bool { return grid.Equal(g, saved) })
}

// Iterate returns the state that n calls of next lead to from start. It is [Repeat]
// for a state that is a comparable value, with the same cost and panic.
func Iterate[S comparable](start S, n int, next func(S) S) S {
	state, saved := start, start
	skipCycles(n, func() { state = next(state) }, func() { saved = state }, func() bool { return state == saved })
	return state
}

// Cycle follows start, next(start) and so on until a state comes again. It returns
// the number of states before the cycle, and the cycle's length.
//
// next must depend on its argument alone. Cycle calls it a few times for each
// different state, stores no history, and does not return if no state repeats.
func Cycle[S comparable](start S, next func(S) S) (lead, period int) {
	state, saved := start, start
	_, period = findPeriod(math.MaxInt, func() { state = next(state) }, func() { saved = state }, func() bool { return state == saved })
	behind, ahead := start, start
	for range period {
		ahead = next(ahead)
	}
	for ; behind != ahead; lead++ {
		behind, ahead = next(behind), next(ahead)
	}
	return lead, period
}

func skipCycles(n int, step, save func(), isSaved func() bool) {
	if n < 0 {
		panic(fmt.Sprintf("sim: negative number of rounds, %d", n))
	}
	if done, period := findPeriod(n, step, save, isSaved); period > 0 {
		for range (n - done) % period {
			step()
		}
	}
}

// findPeriod is Brent's method: it saves the state after 1, 2, 4 and so on steps,
// and waits for it to return. The period is 0 if limit steps did not show one.
func findPeriod(limit int, step, save func(), isSaved func() bool) (steps, period int) {
	for savedAt := 0; steps < limit; {
		step()
		if steps++; isSaved() {
			return steps, steps - savedAt
		}
		if steps-savedAt >= savedAt {
			save()
			savedAt = steps
		}
	}
	return steps, 0
}
