package bfs

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// AllPaths returns every shortest path to a state. There are none if it is not
// reached.
//
// It searches as [Search.Dist] does, and then asks for the moves up to that distance once more,
// under the same limits. It panics if the callback does not give the same moves again, as with
// a portal that is offered only once.
//
// It stores every state and move up to the goal's distance. In a [Budgeted] search it also
// follows the paths that spend more, and so may meet far more states than the run kept.
func (s *Search[S]) AllPaths(to S) *Paths[S] {
	dist, ok := s.Dist(to)
	if !ok {
		return new(Paths[S])
	}
	return s.pathsAt(dist, s.equality().matcher(to))
}

// AllPathsFunc is like [Search.AllPaths] for the paths to all the nearest states
// that satisfy goal.
func (s *Search[S]) AllPathsFunc(goal func(S) bool) *Paths[S] {
	_, dist, ok := s.Find(goal)
	if !ok {
		return new(Paths[S])
	}
	return s.pathsAt(dist, goal)
}

// pathsAt returns the paths to the goals at a distance, which is the least of any goal.
//
// The run knows every distance up to there. A move lies on a shortest path only if it arrives
// at exactly the distance of its end, so pathsAt follows those moves from the starts.
func (s *Search[S]) pathsAt(goalDist int, goal func(S) bool) *Paths[S] {
	s.enter()
	defer s.leave()
	r := &replay[S]{run: &s.run, goalDist: goalDist, indexes: map[S]int{}, from: noParent}
	r.representative = s.applied.indexer.Representatives()
	s.eachStart(r.arrive)
	next, visit := s.run.Moves.Successors(true, s.applied.noCornerCutting), r.visit
	hasCosts := s.run.Queue != nil
	tallies := map[int]engine.Tally{} // by distance
	l := engine.Limiter{Limits: s.run.Limits}
	for r.from = 0; r.from < len(r.nodes); r.from++ {
		state, dist := r.states[r.from], r.nodes[r.from].dist
		if !l.Admits(dist, r.from+1) || !l.Proceeds() {
			s.stop(l.Err)
			return new(Paths[S])
		}
		r.nodes[r.from].isEnd = dist == goalDist && goal(state)
		if dist == goalDist && !hasCosts {
			continue
		}
		s.horizon = dist - engine.OneIf(hasCosts) // Seen must answer as it did the first time
		r.tally = tallies[dist]
		wasBroken := s.broken
		s.broken = true
		next(state, dist, visit)
		s.broken = wasBroken
		tallies[dist] = r.tally
	}
	r.check(tallies)
	graph, kept := newPathGraph(r.nodes)
	return &Paths[S]{statesAt(r.states, kept), graph}
}

// eachStart calls visit with each start and its cost.
func (s *Search[S]) eachStart(visit func(S, int)) {
	for _, start := range s.priced {
		visit(start.State, start.Cost)
	}
	starts := s.starts
	if s.priced == nil && s.run.Cells != nil {
		_, end := s.run.Span(0)
		starts = slices.DeleteFunc(s.run.AppendStates(nil, 0, end), func(state S) bool {
			_, _, hasParent := s.run.LastMove(state)
			return hasParent
		})
	}
	for _, start := range starts {
		visit(start, 0)
	}
}

// A replay collects the moves of a run that lie on shortest paths.
type replay[S comparable] struct {
	run            *engine.Run[S]
	goalDist       int
	representative func(S) S

	nodes   []pathNode
	states  []S       // of nodes
	indexes map[S]int // in nodes
	from    int       // the node whose moves are listed, or noParent
	tally   engine.Tally
}

func (r *replay[S]) visit(state S, cost int) {
	r.tally.Add(cost)
	// A move beyond the goals may overflow, although the run had no reason to try it.
	if dist := r.nodes[r.from].dist; uint(cost) <= uint(r.goalDist-dist) {
		r.arrive(state, engine.AddCost(dist, cost))
	}
}

// arrive takes a move, or a start, that gives a state some distance.
func (r *replay[S]) arrive(state S, dist int) {
	if dist > r.goalDist {
		return
	}
	shortest, ok := r.run.Dist(state)
	if !ok || shortest > dist {
		panicOtherMoves(fmt.Sprintf("a new way to %v", state))
	}
	if shortest < dist {
		return
	}
	state = r.representative(state)
	index, known := r.indexes[state]
	if !known {
		index = len(r.nodes)
		r.indexes[state] = index
		r.nodes = append(r.nodes, pathNode{dist: dist})
		r.states = append(r.states, state)
	}
	// Two moves between the same states make one path.
	if n := &r.nodes[index]; len(n.parents) == 0 || n.parents[len(n.parents)-1] != r.from {
		n.parents = append(n.parents, r.from)
	}
}

// check panics unless the replay has met every state and every move that the run did.
func (r *replay[S]) check(tallies map[int]engine.Tally) {
	for layer := range r.run.Len() {
		dist, _ := r.run.DistOf(layer)
		if dist > r.goalDist {
			return
		}
		lo, hi := r.run.Span(layer)
		for _, state := range r.run.AppendStates(nil, lo, hi) {
			if _, met := r.indexes[r.representative(state)]; !met {
				panicOtherMoves(fmt.Sprintf("no way to %v", state))
			}
		}
		if tally, asked := tallies[dist]; asked && r.run.Tally != nil && tally != r.run.Tallies[layer] {
			panicOtherMoves(fmt.Sprintf("other moves from the states at distance %d", dist))
		}
	}
}

func panicOtherMoves(what string) {
	panic("bfs: AllPaths asked for the moves again, and got " + what + "; the callback must give the same moves each time")
}
