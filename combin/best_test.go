package combin_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridkit/gridkit/combin"
	"github.com/gridkit/gridkit/internal/check"
)

// shared gives every worker the same scorer.
func shared[S any](score func([]int) (S, bool)) func() func([]int) (S, bool) {
	return func() func([]int) (S, bool) { return score }
}

func sum(c []int) (total int, ok bool) {
	for _, v := range c {
		total += v
	}
	return total, true
}

func plainBest(n, k int, score func([]int) (int, bool), minimize bool) (best combin.BestResult[int]) {
	for _, c := range plainCombinations(n, k) {
		s, ok := score(slices.Clone(c))
		if ok && (!best.Found || minimize && s < best.Score || !minimize && s > best.Score) {
			best = combin.BestResult[int]{Combination: c, Score: s, Found: true}
		}
	}
	return best
}

func TestBestMatchesPlainSearch(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(11, 12))
	for range check.Trials(150) {
		n := rng.IntN(12)
		k, minimize := rng.IntN(n+2), rng.IntN(2) == 0
		weights, spread := rng.Perm(n), 1+rng.IntN(9)
		score := func(c []int) (int, bool) {
			total := 0
			for _, i := range c {
				total += weights[i]
			}
			clear(c)
			runtime.Gosched() // spreads the ties over the workers
			return total%spread - 3, total%5 != 1
		}
		want := plainBest(n, k, score, minimize)
		for _, workers := range []int{0, 1, 2, 7} {
			got, err := combin.Best(t.Context(), n, k, shared(score), combin.BestOptions{Minimize: minimize, Workers: workers})
			check.NoError(t, err)
			check.Equal(t, got, want, "%d of %v, modulo %d, with %d workers", k, weights, spread, workers)
		}
	}
}

func TestBestScoresEachCombinationOnceWithPrivateScratch(t *testing.T) {
	t.Parallel()
	var logs []*[][]int
	_, err := combin.Best(t.Context(), 14, 6, func() func([]int) (int, bool) {
		log := new([][]int)
		logs = append(logs, log)
		return func(c []int) (int, bool) {
			*log = append(*log, slices.Clone(c))
			runtime.Gosched()
			return 0, true
		}
	}, combin.BestOptions{Workers: 5})
	check.NoError(t, err)
	check.Equal(t, len(logs), 5, "scorers")
	var all [][]int
	for _, log := range logs {
		all = append(all, *log...)
	}
	slices.SortFunc(all, slices.Compare)
	sameSlices(t, all, plainCombinations(14, 6), "combinations scored")
}

func TestBestEdges(t *testing.T) {
	t.Parallel()
	got, err := combin.Best(t.Context(), 3, math.MaxInt, shared(sum), combin.BestOptions{})
	check.NoError(t, err)
	check.Equal(t, got, combin.BestResult[int]{}, "k > n")

	got, err = combin.Best(t.Context(), 3, 0, shared(sum), combin.BestOptions{Workers: math.MaxInt})
	check.NoError(t, err)
	check.Equal(t, got, combin.BestResult[int]{Found: true}, "k = 0")

	scores := []float64{math.NaN(), 1, math.NaN(), 2, 1, 2, math.NaN()}
	for minimize, want := range map[bool]int{true: 1, false: 3} {
		score := shared(func(c []int) (float64, bool) { return scores[c[0]], true })
		floats, err := combin.Best(t.Context(), len(scores), 1, score, combin.BestOptions{Minimize: minimize})
		check.NoError(t, err)
		check.Equal(t, floats.Combination, []int{want}, "the best among NaNs, with Minimize %t", minimize)
	}

	check.Panics(t, func() { _, _ = combin.Best(t.Context(), 3, 1, shared(sum), combin.BestOptions{Workers: -2}) }, "combin.Best", "Workers = -2")
}

func TestBestStopsWhenCanceled(t *testing.T) {
	t.Parallel()
	for _, workers := range []int{1, 4} {
		ctx, cancel := context.WithCancel(t.Context())
		var mu sync.Mutex
		calls, highest := 0, 0
		score := shared(func(c []int) (int, bool) {
			mu.Lock()
			defer mu.Unlock()
			calls++
			if calls == 100 {
				cancel()
			}
			s, _ := sum(c)
			highest = max(highest, s)
			return s, true
		})
		got, err := combin.Best(ctx, 100, 50, score, combin.BestOptions{Workers: workers})
		if !errors.Is(err, context.Canceled) || calls >= 100+workers {
			t.Fatalf("%d workers: error %v after %d calls; want cancellation after 100", workers, err, calls)
		}
		check.Equal(t, got.Score, highest, "the best score so far")

		got, err = combin.Best(ctx, 5, 2, score, combin.BestOptions{Workers: workers})
		if !errors.Is(err, context.Canceled) || got.Found {
			t.Fatalf("canceled beforehand: %v, %v", got, err)
		}
	}
}

func TestBestCanceledTooLateIsComplete(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := combin.Best(ctx, 3, 3, shared(func(c []int) (int, bool) {
		cancel()
		return sum(c)
	}), combin.BestOptions{})
	check.NoError(t, err)
}

func TestBestReportsStartAndEndOnce(t *testing.T) {
	t.Parallel()
	for k, total := range map[int]int64{0: 1, 5: 252, 11: 0} {
		var reports []int64
		_, err := combin.Best(t.Context(), 10, k, shared(sum), combin.BestOptions{Workers: 3, Progress: func(done, of int64) {
			check.Equal(t, of, total, "total")
			reports = append(reports, done)
		}})
		check.NoError(t, err)
		if reports[0] != 0 || !slices.IsSorted(reports) || slices.Index(reports, total) != len(reports)-1 {
			t.Errorf("reports for a total of %d: %v", total, reports)
		}
	}
}

func TestBestReportsAlongTheWay(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, err := combin.Best(ctx, 100, 50, shared(sum), combin.BestOptions{Progress: func(done, total int64) {
		check.Equal(t, total, math.MaxInt64, "total")
		if done > 0 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("error %v; want a report that cancels the search", err)
	}
}

// failOneWorker runs an endless search in which one of three workers calls fail.
// It returns what the caller recovered, and whether Best returned.
func failOneWorker(t *testing.T, failing int, fail func()) (recovered any, returned bool) {
	var scoring atomic.Int32
	made := 0
	newScorer := func() func([]int) (int, bool) {
		worker := made
		made++
		return func(c []int) (int, bool) {
			scoring.Add(1)
			defer scoring.Add(-1)
			runtime.Gosched()
			if worker == failing {
				fail()
			}
			return sum(c)
		}
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer func() { recovered = recover() }()
		_, _ = combin.Best(t.Context(), 100, 50, newScorer, combin.BestOptions{Workers: 3})
		returned = true
	}()
	<-ended
	check.Equal(t, scoring.Load(), 0, "workers still scoring")
	return recovered, returned
}

func TestBestPassesOnAWorkersEnd(t *testing.T) {
	t.Parallel()
	value := errors.New("no score")
	for worker := range 3 {
		if got, _ := failOneWorker(t, worker, func() { panic(value) }); got != any(value) {
			t.Errorf("worker %d panicked, and the caller recovered %v", worker, got)
		}
		if got, returned := failOneWorker(t, worker, runtime.Goexit); got != nil || returned {
			t.Errorf("worker %d exited; the caller recovered %v, and Best returned: %t", worker, got, returned)
		}
	}
}

func TestBestPassesOnOtherPanics(t *testing.T) {
	t.Parallel()
	check.Panics(t, func() {
		_, _ = combin.Best(t.Context(), 5, 2, func() func([]int) (int, bool) { panic("no scorer") }, combin.BestOptions{})
	}, "no scorer")
	check.Panics(t, func() {
		_, _ = combin.Best(t.Context(), 100, 50, shared(sum), combin.BestOptions{Workers: 2, Progress: func(done, _ int64) {
			if done > 0 {
				panic("no terminal")
			}
		}})
	}, "no terminal")
}

func BenchmarkBest(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprintf("5of40/workers=%d", workers), func(b *testing.B) {
			for b.Loop() {
				_, err := combin.Best(b.Context(), 40, 5, shared(sum), combin.BestOptions{Workers: workers})
				check.NoError(b, err)
			}
		})
	}
}
