package combin

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/gridkit/gridkit/internal/misuse"
)

// BestOptions adjusts [Best]. The zero value looks for the highest score, and uses all
// cores.
type BestOptions struct {
	// Minimize makes the lowest score the best.
	Minimize bool

	// Workers is the greatest number of goroutines that score at once, including the
	// caller's. Zero means runtime.GOMAXPROCS(0).
	Workers int

	// Progress, if not nil, is told how many combinations have been scored out
	// of how many: at the start, up to ten times a second, and with done equal
	// to total once all are scored. It runs on the goroutine that called Best.
	// A total too large for an int64 is given as math.MaxInt64.
	Progress func(done, total int64)
}

// A BestResult is the outcome of [Best].
type BestResult[S cmp.Ordered] struct {
	Combination []int // the caller's to keep
	Score       S
	Found       bool // whether any combination was scored and accepted
}

// Best scores all Combinations(n, k) in parallel, and returns the one with the
// highest score, or the lowest if opts says so. Among equal scores the earliest
// combination wins, so the result is the same for any number of workers. A NaN
// is worse than any other score.
//
// Best calls newScorer once for each worker, on the caller's goroutine. The
// function that it returns is used by that worker alone, so it may own scratch
// memory, such as a search or a copy of a grid. That function gives the score
// of a combination, or false to reject it, and its answer must depend on the
// combination alone. Its slice is reused, like that of [Combinations]. If k > n or
// every combination is rejected, Found is false.
//
// Workers check ctx before each combination. If that cuts the search short,
// Best returns ctx.Err() and the best of the combinations scored so far, which
// may differ from run to run. There is no other error.
//
// A panic in a callback stops all workers, and then Best panics with the same
// value; with one worker, the stack trace leads to the callback too. No
// goroutine outlives the call. Best panics if n, k or opts.Workers is negative.
// Besides scoring, it takes O(k) time for each combination.
func Best[S cmp.Ordered](ctx context.Context, n, k int, newScorer func() func(c []int) (S, bool), opts BestOptions) (BestResult[S], error) {
	misuse.CheckFunc("combin.Best", newScorer == nil)
	checkSizes("Best", n, k)
	if opts.Workers < 0 {
		panic(fmt.Sprintf("combin.Best: negative argument: Workers = %d", opts.Workers))
	}
	total := min(binomial(n, k), math.MaxInt64)
	workers := min(uint64(cmp.Or(opts.Workers, runtime.GOMAXPROCS(0))), total)
	job := &job{n: n, k: k, total: total, workers: workers, minimize: opts.Minimize}

	meter := progressMeter{job: job, progress: opts.Progress}
	meter.report()
	team := make([]worker[S], workers)
	for i := range team {
		team[i] = worker[S]{job: job, score: newScorer()}
		misuse.CheckFunc("combin.Best", team[i].score == nil)
	}
	if workers > 0 {
		team[0].afterBatch = meter.tick
		together(ctx, len(team), func(ctx context.Context, i int) { team[i].run(ctx) })
	}

	var best leader[S]
	for _, w := range team {
		if w.best.Found && best.losesTo(w.best.Score, w.best.rank, opts.Minimize) {
			best = w.best
		}
	}
	if job.scored.Load() < total {
		return best.BestResult, ctx.Err()
	}
	meter.report()
	return best.BestResult, nil
}

// A job is what the workers of one call of Best share.
type job struct {
	n, k           int
	total, workers uint64
	minimize       bool
	claimed        atomic.Uint64 // the first rank that no worker has taken
	scored         atomic.Uint64
}

// A leader is the best combination so far.
type leader[S cmp.Ordered] struct {
	BestResult[S]
	rank uint64
}

// losesTo reports whether a combination with this score and rank is better.
func (l *leader[S]) losesTo(score S, rank uint64, minimize bool) bool {
	order := cmp.Compare(score, l.Score) // a NaN is the least
	if minimize && !isNaN(score) && !isNaN(l.Score) {
		order = -order
	}
	return !l.Found || order > 0 || order == 0 && rank < l.rank
}

// replace makes a copy of combination the leader.
func (l *leader[S]) replace(combination []int, score S, rank uint64) {
	l.Combination = append(l.Combination[:0], combination...)
	l.Score = score
	l.Found = true
	l.rank = rank
}

// A worker scores batches of consecutive combinations.
type worker[S cmp.Ordered] struct {
	*job
	score      func([]int) (S, bool)
	afterBatch func() // may be nil
	best       leader[S]
}

const (
	// batchTime is long enough to hide the cost of starting a batch, and short
	// enough that the workers finish together.
	batchTime = time.Millisecond
	// batchesEach is the least number of batches for each worker. With fewer, one worker
	// could get all of a slow range that follows a fast one.
	batchesEach = 16
	// cacheLine is enough ints to fill a cache line on any platform.
	cacheLine = 32
)

// run claims and scores batches until none is left or ctx is done.
func (w *worker[S]) run(ctx context.Context) {
	// The padding keeps the workers from writing to the same cache line.
	buf := make([]int, 2*w.k+cacheLine)
	state, out := buf[:w.k], buf[w.k:2*w.k:2*w.k]
	defer retire(out)
	stop := ctx.Done()
	largest := max(1, w.total/w.workers/batchesEach)
	size := uint64(1)
	for {
		lo := w.claimed.Add(size) - size
		if lo >= w.total {
			return
		}
		hi := min(lo+size, w.total)
		unrank(state, w.n, lo)
		began := time.Now()
		for rank := lo; rank < hi; rank++ {
			select {
			case <-stop:
				return
			default:
			}
			copy(out, state)
			score, ok := w.score(out)
			if ok && w.best.losesTo(score, rank, w.minimize) {
				w.best.replace(state, score, rank)
			}
			nextCombination(state, w.n)
		}
		if time.Since(began) < batchTime {
			size = min(2*size, largest)
		} else {
			size = max(size/2, 1)
		}
		w.scored.Add(hi - lo)
		if w.afterBatch != nil {
			w.afterBatch()
		}
	}
}
