package sim

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/misuse"
)

// Repeat has the same effect on g as n calls of round. Once g returns to an earlier state,
// it skips the whole cycles that remain, so n may be a billion.
//
// round must change the cells of g in place, in a way that depends on them alone. Repeat
// cannot see an assignment to your variable, so write grid.Copy(g, g.Rotated(1)) and not
// g = g.Rotated(1). If a round changes the shape, use [Iterate] on a [grid.Key].
//
// round is called at most n times, and at most about four times for each different
// state. Repeat keeps one copy of g, and panics if n is negative.
func Repeat[T comparable](g *grid.Grid[T], n int, round func()) {
	misuse.CheckFunc("sim: Repeat", round == nil)
	saved := g.Clone()
	sequence{
		step:    round,
		save:    func() { grid.Copy(saved, g) },
		isSaved: func() bool { return grid.Equal(g, saved) },
	}.advance(n)
}

// Iterate returns the state that n calls of next lead to from start. It is [Repeat]
// for a state that is a comparable value, with the same cost. It panics if n is negative
// or the state is a pointer to a grid or mask, since == compares only the address.
func Iterate[S comparable](start S, n int, next func(S) S) S {
	state := start
	sequenceOf("sim: Iterate", &state, next).advance(n)
	return state
}

// Cycle follows start, next(start) and so on until a state comes again. It returns
// the number of states before the cycle, and the cycle's length.
//
// next must depend on its argument alone. Cycle calls it a few times for each
// different state, stores no history, and does not return if no state repeats.
// Like [Iterate], it panics if the state is a pointer to a grid or mask.
func Cycle[S comparable](start S, next func(S) S) (lead, period int) {
	state := start
	_, period = sequenceOf("sim: Cycle", &state, next).findPeriod(math.MaxInt)

	// Two states a period apart are first equal where the cycle begins.
	behind, ahead := start, start
	for range period {
		ahead = next(ahead)
	}
	for behind != ahead {
		behind, ahead = next(behind), next(ahead)
		lead++
	}
	return lead, period
}

// A sequence is a state that changes in steps, and one saved copy of it.
type sequence struct {
	step, save func()
	isSaved    func() bool // whether the state equals the copy
}

// sequenceOf returns the sequence whose steps apply next to *state.
func sequenceOf[S comparable](caller string, state *S, next func(S) S) sequence {
	misuse.CheckFunc(caller, next == nil)
	if misuse.IsBoardPointer[grid.Point](*state) {
		panic(fmt.Sprintf("%s would compare each %T by its address; use Repeat, or grid.KeyOf as the state", caller, *state))
	}
	saved := *state
	return sequence{
		step:    func() { *state = next(*state) },
		save:    func() { saved = *state },
		isSaved: func() bool { return *state == saved },
	}
}

// advance has the effect of n steps, but skips whole cycles.
func (s sequence) advance(n int) {
	if n < 0 {
		panic(fmt.Sprintf("sim: negative number of rounds, %d", n))
	}
	done, period := s.findPeriod(n)
	if period == 0 {
		return
	}
	for range (n - done) % period {
		s.step()
	}
}

// findPeriod is Brent's method: it saves the state after 1, 2, 4 and so on steps,
// and waits for it to return. The period is 0 if limit steps did not show one.
func (s sequence) findPeriod(limit int) (steps, period int) {
	savedAt := 0
	for steps < limit {
		s.step()
		steps++
		if s.isSaved() {
			return steps, steps - savedAt
		}
		if steps-savedAt >= savedAt {
			s.save()
			savedAt = steps
		}
	}
	return steps, 0
}
