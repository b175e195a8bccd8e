package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
)

// A comparison is a row of a table, and a pair of Go benchmarks.
type comparison struct {
	name          string
	work, against string
	setUp         setUp
}

// A setUp makes the input and the two sides. It is not timed.
//
// Functions here that return timed closures are marked go:noinline. Where the
// compiler inlines such a function, it inlines nothing into its copy of the
// closure, which would slow either side by accident.
type setUp func(*rand.Rand) pair

type pair struct{ ours, theirs side }

var sideNames = [2]string{"gridkit", "baseline"}

// A side does its work once, and checks the answer.
type side func() error

func checked[A comparable](work func() A, want A) side {
	return func() error {
		if got := work(); got != want {
			return fmt.Errorf("got %+v, want %+v", got, want)
		}
		return nil
	}
}

// versus holds each side to the other's answer. Getting those also warms both.
func versus[A comparable](ours, theirs func() A) pair {
	return pair{checked(ours, theirs()), checked(theirs, ours())}
}

// A survey is the answer of a search that runs to the end.
type survey struct {
	states int
	toGoal int // -1 if the goal is not reached
}

func surveyOf[S comparable](s *bfs.Search[S], goal S) survey {
	return survey{s.Run(), s.DistOr(goal, -1)}
}

// must is for errors that the inputs made here cannot cause.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
