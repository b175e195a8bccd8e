package bfs

// An engine stores the states of a run. It knows nothing of queries.
type engine[S comparable] interface {
	// reset begins a run, with no layer. The starts are in order of cost.
	reset(starts []start[S], paths bool)
	// advance builds the next layer, whose size is 0 if there is none. When
	// the limiter refuses, advance stops halfway and is not called again.
	advance(*limiter) (dist, size int)
	// appendLayer appends the states of the layer just built.
	appendLayer([]S) []S
	// dist may also answer for states beyond the complete layers, with a
	// distance that is beyond them too.
	dist(S) (int, bool)
	// edges visits the moves from a state, and leaves the run alone.
	edges(s S, dist int, visit func(S, int))

	// node, parent and state are the tree of shortest paths, for the states of the
	// complete layers of a run with paths. A node is a small number of the engine's own.
	node(S) int
	parent(node int) int
	state(node int) S
}

// noParent is the parent of a start.
const noParent = -1

type start[S any] struct {
	state S
	cost  int
}

// A space is an engine with what a Search must know about it.
type space[S comparable] struct {
	engine    engine[S]
	skipper   skipper[S]  // the engine, if it is one
	indexer   *indexer[S] // if Indexed has taken effect
	weighted  bool        // a layer is expanded before it is complete
	freePaths bool        // the engine knows the parents without being asked to

	// covers reports whether reaching state answers a query for target.
	// If it is nil, they must be equal.
	covers func(state, target S) bool
}

// A skipper builds many layers at a call, for a query that looks at none of them.
type skipper[S comparable] interface {
	// skip builds layers that l cannot refuse, perhaps none. If toGoal, it stops at the
	// one that holds goal. Each is one further than the last.
	skip(l *limiter, goal S, toGoal bool) (layers, states int)
}

// The interfaces below are what only some engines can do. Since a query finds them by a
// type assertion, a bundle of a program without that query leaves their code out.

// An indexable engine has a twin that uses an index of the user's.
type indexable[S comparable] interface {
	withIndex(*indexer[S]) engine[S]
}

// A cornerGuard can keep diagonal moves from cutting corners, in every later run.
type cornerGuard interface{ forbidCornerCutting() }

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
