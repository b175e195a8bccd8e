package guided

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// A Yen lists the paths to a goal that repeat no state, cheapest first. It is Yen's algorithm
// ("Finding the k shortest loopless paths in a network", 1971), in Lawler's form.
//
// The paths not yet listed are divided into branches. A branch holds the paths that begin
// with a given root, and do not go on from there to any of some banned states. One search
// finds the cheapest path of a branch. When that path has been listed, the rest of its branch
// is divided again, by the first state at which a path differs from it.
//
// A branch is searched only when no known path is as cheap as its paths could be. Its first search
// looks only for a tie with the path that it came from. On a grid there usually is one, and
// that search visits few states.
type Yen[S comparable] struct {
	finder Finder[S]
	task   Task[S]
	limits engine.Limits
	key    func(S) S // equal for two states that count as one

	branches container.Heap[*branch[S]] // by the least cost that their paths can have
	last     *branch[S]                 // the one whose path was listed last; not yet divided
	// Err is the error of a limit. After ErrMaxDist, the paths within the limit still come.
	Err error
}

type branch[S comparable] struct {
	stage  stage
	path   Path[S]   // the cheapest if it is solved, and before that the one that it came from
	places map[S]int // the place in that path of each of its states, as given by key
	root   int       // the number of states of path that all the branch's paths begin with
	banned []S       // the states, as given by key, that may not follow the root
}

// A stage tells what is known of the cheapest path of a branch.
type stage uint8

const (
	mayTie stage = iota // it may cost the same as the path that the branch came from
	dearer              // it costs more, if there is one
	solved              // it was found
	empty               // there is none within the limits
)

// NewYen returns a lister of the paths of a task. x may be nil.
func NewYen[S comparable](f Finder[S], task Task[S], limits engine.Limits, x *engine.Indexer[S]) *Yen[S] {
	y := &Yen[S]{finder: f, task: task, limits: limits, key: x.Representatives(), last: new(branch[S])}
	y.branches.Push(&branch[S]{stage: dearer}, 0) // it holds all paths
	return y
}

// Next returns the next path, which the caller must not change. It reports false if there is
// none, or if a limit stops it. It must not be called again after that.
func (y *Yen[S]) Next() (Path[S], bool) {
	y.divide(y.last)
	for len(y.branches) > 0 {
		b, least := y.branches.Pop()
		if b.stage != solved && !y.solve(b) {
			break
		}
		switch cost := int64(b.path.Cost()); {
		case b.stage == dearer:
			y.branches.Push(b, cost+1)
		case b.stage == solved && cost > least:
			y.branches.Push(b, cost)
		case b.stage == solved:
			y.last = b
			return b.path, true
		}
	}
	return Path[S]{}, false
}

// divide adds the branches for the other paths of b. The last one comes out of the heap first.
// Its root is the longest, so its search is the shortest.
func (y *Yen[S]) divide(b *branch[S]) {
	places := make(map[S]int, len(b.path.States))
	for i, s := range b.path.States {
		places[y.key(s)] = i
	}
	banned := slices.Clone(b.banned)
	for root := b.root; root < len(b.path.States); root++ {
		banned = append(banned, y.key(b.path.States[root]))
		y.branches.Push(&branch[S]{mayTie, b.path, places, root, banned}, int64(b.path.Cost()))
		banned = nil
	}
}

// solve takes b to its next stage. It reports false if a limit ends the list.
func (y *Yen[S]) solve(b *branch[S]) bool {
	isBanned := func(s S) bool { return slices.Contains(b.banned, y.key(s)) }
	task := y.task
	kept := max(b.root-1, 0) // the states before the one at which the search starts
	if b.root == 0 {
		task.Starts = slices.DeleteFunc(slices.Clone(task.Starts), isBanned)
	} else {
		task.Starts = b.path.States[kept:b.root]
		task.StartDist = b.path.Dists[kept]
		task.Next = y.avoiding(b, isBanned)
	}
	l := engine.Limiter{Limits: y.limits}
	if b.stage == mayTie {
		l.MaxDist = b.path.Cost()
	}
	y.finder.Begin(task)
	reached := y.finder.Run(&l)
	tooFar := errors.Is(l.Err, engine.ErrMaxDist)
	switch {
	case reached:
		rest := y.finder.Path()
		b.path = Path[S]{slices.Concat(b.path.States[:kept], rest.States), slices.Concat(b.path.Dists[:kept], rest.Dists)}
		b.places = nil
		b.stage = solved
	case tooFar && b.stage == mayTie:
		b.stage = dearer
	default:
		b.stage = empty
		y.Err = cmp.Or(l.Err, y.Err)
	}
	return l.Err == nil || tooFar
}

// avoiding returns the moves that do not enter the root, nor lead from its last state to a banned one.
func (y *Yen[S]) avoiding(b *branch[S], isBanned func(S) bool) engine.Next[S] {
	last, places, root := y.key(b.path.States[b.root-1]), b.places, b.root
	var fromLast bool
	var visit func(S, int)
	filter := func(to S, cost int) {
		place, onPath := places[y.key(to)]
		if (!onPath || place >= root) && (!fromLast || !isBanned(to)) {
			visit(to, cost)
		}
	}
	return func(from S, dist int, v func(S, int)) {
		fromLast = y.key(from) == last
		visit = v
		y.task.Next(from, dist, filter)
	}
}
