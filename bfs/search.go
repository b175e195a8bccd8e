package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/bfs/internal/extraset"
	"github.com/gridkit/gridkit/grid"
)

// A Search explores a space in layers. A layer is the states at one distance from the
// starts, and the nearest comes first. Make a Search with a constructor such as [OnGrid] or
// [New], begin a run with [Search.From], and query it.
//
// A run keeps a record of what it has found. A query reads that record, and extends it only as
// far as it must, so the space may be endless. Queries give the same answers in any order, and
// what a run has found stays found, even if the grid changes. Only [Search.Seen] tells how far
// the run has come. The order within a layer, and so the choice among equally short paths, is
// unspecified but the same on every run.
//
// An option, such as [Search.MaxDist], returns its receiver and holds for all later runs. It
// holds for the present run too, if that has had no query yet. Otherwise it ends that run,
// and a query panics until the next From.
//
// A callback, or the body of a loop over [Search.Layers] or [Search.All], may use other searches
// freely. It may ask its own search for Seen, and for the distance or path of a state that was
// found; any other query panics there, as does From. A panic in a callback ends the run: what was
// found can still be read, and a query that needs more panics until the next From.
//
// The searches of cells are those from [OnGrid], [OnMask], [Terrain] and [TerrainFunc].
type Search[S comparable] struct {
	run     engine.Run[S]
	limits  engine.Limits   // as the user has set them; those of the run are in run
	options spaceOptions[S] // as the user has set them
	applied spaceOptions[S] // to the engine

	// A run keeps its starts in one of these lists. The exception is From in a search of cells,
	// whose starts may be millions, and can be found in the first layer.
	starts []S
	priced []engine.Start[S]

	phase   phase
	busy    bool // a query is calling the user's code
	broken  bool // the engine is at work, or a panic has stopped it halfway
	horizon int  // the greatest distance that Seen knows, inside a loop
	err     error

	part    []S             // the states of some items of the record
	spare   []S             // room for the slices of Layers
	sources *sourceCache[S] // nil until the run needs it
}

// newSearch returns a search that has no run yet.
func newSearch[S comparable](space engine.Space[S]) *Search[S] {
	require(space.Engine != nil && space.Moves != nil, "the Engine or the Moves of a space")
	if space.Cells != nil && (space.Grid == nil || space.WithIndex != nil) {
		panic("bfs: a space with Cells needs a Grid, and an engine that knows corners")
	}
	s := new(Search[S])
	s.run.Init(space)
	s.limits = engine.NoLimits()
	return s
}

// A generic engine is compiled in the user's package. There the compiler can inline a plain
// function of an internal package only if package bfs has inlined it too. So for speed, each
// engine has an instance here. They use few types, because each takes time to compile.
var (
	_, _ = OnGrid[byte], Terrain[byte]
	_, _ = Budgeted[byte], extraset.New[State[int], byte, int] // Augmented would compile a second Search of states
	_, _ = New[grid.Point], Weighted[grid.Point]
	_, _ = AStar[grid.Point], IDAStar[grid.Point]
)
