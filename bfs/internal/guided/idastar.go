package guided

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// An idaStar is iterative-deepening A* (Korf, "Depth-first iterative-deepening", 1985).
// Each round is a depth-first search that cuts off the states whose priority is above a
// bound. The least priority that was cut off is the bound of the next round.
type idaStar[S comparable] struct {
	Task[S]
	indexer *engine.Indexer[S] // may be nil
	hasher  container.Hasher[S]
	visit   func(S, int)

	bound     int
	nextBound uint // or noBound

	// stack holds the starts, and then the children of each state of the present path.
	stack   []frame[S]
	current int // the last frame of the path, or noFrame
	dist    int // of that frame
	back    *S  // the state before it, or nil
	child   int // the frame to try next
	depth   int // the number of frames on the path
	// heads is a hash table of the present path, with chaining. The newest frame of a chain
	// comes first. A link is a position in stack plus one, so that 0 is the end.
	heads []int32

	closest closest
	result  Path[S] // to the goal, or to the closest state so far
	shared  int     // the number of states at the start of result that are still on the path
}

// noFrame is the parent of a start.
const noFrame = -1

// noBound is greater than every priority.
const noBound = math.MaxUint

type frame[S any] struct {
	state S
	dist  int

	// These are set while the frame is on the path.
	parent     int32
	firstChild int32 // it is 0 for a frame that is not on the path
	hash       uint32
	next       int32 // the rest of its chain
}

// NewIDAStar returns an IDA* finder. x may be nil. It must not be inlined, for the same
// reason as NewAStar.
//
//go:noinline
func NewIDAStar[S comparable](x *engine.Indexer[S]) Finder[S] {
	a := &idaStar[S]{indexer: x, hasher: container.NewHasher[S](), heads: make([]int32, 1024), current: noFrame}
	a.visit = func(s S, cost int) {
		dist := engine.AddCost(a.dist, cost)
		// Going straight back is by far the most common cycle, and this spares it an estimate.
		if a.back != nil && s == *a.back {
			return
		}
		estimate := a.Estimate(s)
		if a.Closest && dist <= a.MaxDist && a.closest.improve(estimate, dist) {
			a.setResult(s, dist)
		}
		switch key := priority(dist, estimate); {
		case key <= a.bound:
			// Filling the frame in place is much faster than copying one.
			a.stack = append(a.stack, frame[S]{})
			f := &a.stack[len(a.stack)-1]
			f.state = s
			f.dist = dist
		case uint(key) < a.nextBound && !a.isOnPath(&s, a.hash(&s)):
			a.nextBound = uint(key)
		}
	}
	return a
}

func (a *idaStar[S]) Begin(task Task[S]) {
	for a.current != noFrame {
		a.backtrack()
	}
	a.Task = task
	a.closest = closest{}
	a.result = Path[S]{}
	a.beginRound(-1) // this cuts off all the starts, which gives the first real bound
}

func (a *idaStar[S]) beginRound(bound int) {
	a.bound = bound
	a.nextBound = noBound
	a.stack = a.stack[:0]
	a.child = 0
	a.back = nil
	a.dist = a.StartDist
	for _, s := range a.Starts {
		a.visit(s, 0)
	}
}

func (a *idaStar[S]) Run(l *engine.Limiter) bool {
	for expanded := 0; ; {
		for a.child == len(a.stack) {
			switch {
			case a.current != noFrame:
				a.backtrack()
			case a.nextBound == noBound:
				return false
			case int(a.nextBound) > l.MaxDist:
				l.Err = engine.ErrMaxDist
				return false
			default:
				a.beginRound(int(a.nextBound))
			}
		}
		f := &a.stack[a.child]
		f.hash = a.hash(&f.state)
		if a.isOnPath(&f.state, f.hash) {
			a.child++
			continue
		}
		if l.Context != nil && !l.Proceeds() {
			return false
		}
		if a.Goal(f.state) {
			a.setResult(f.state, f.dist)
			return true
		}
		// The ceiling on states is there for memory, so it does not hold for this search.
		if l.MaxStates < engine.StateCeiling {
			expanded++
			if !l.Admits(a.bound, expanded) {
				return false
			}
		}
		if len(a.stack) > len(a.heads)/4 {
			a.growHeads()
		}
		a.back = nil
		if a.current != noFrame {
			a.back = &a.stack[a.current].state
		}
		// The frame joins the path.
		f.parent = int32(a.current)
		f.firstChild = int32(len(a.stack))
		a.link(a.child)
		a.current = a.child
		a.depth++
		a.child = len(a.stack)
		a.dist = f.dist
		a.Next(f.state, f.dist, a.visit)
	}
}

// backtrack takes the last state off the path, and turns to its next sibling.
func (a *idaStar[S]) backtrack() {
	f := &a.stack[a.current]
	*a.head(f.hash) = f.next
	a.stack = a.stack[:f.firstChild]
	f.firstChild = 0
	a.child = a.current + 1
	a.current = int(f.parent)
	a.depth--
	a.shared = min(a.shared, a.depth)
}

func (a *idaStar[S]) hash(s *S) uint32 {
	if a.indexer != nil {
		// This keeps different indexes different, and mixes their high bits into the low ones.
		const goldenRatio = 0x9e3779b9
		return bits.RotateLeft32(uint32(a.indexer.Of(*s))*goldenRatio, 16)
	}
	return a.hasher.Hash(s)
}

// head returns the first link of the chain for a hash.
func (a *idaStar[S]) head(hash uint32) *int32 { return &a.heads[hash&uint32(len(a.heads)-1)] }

func (a *idaStar[S]) link(i int) {
	head := a.head(a.stack[i].hash)
	a.stack[i].next = *head
	*head = int32(i + 1)
}

func (a *idaStar[S]) growHeads() {
	a.heads = make([]int32, 2*len(a.heads))
	for i := range a.stack {
		if a.stack[i].firstChild != 0 {
			a.link(i)
		}
	}
}

func (a *idaStar[S]) isOnPath(s *S, hash uint32) bool {
	for link := *a.head(hash); link != 0; link = a.stack[link-1].next {
		if f := &a.stack[link-1]; f.hash == hash && (a.indexer != nil || f.state == *s) {
			return true
		}
	}
	return false
}

// setResult keeps the present path, with one more state at its end. It copies only the part
// that has changed, since on a long path every step may lead to a closer state.
func (a *idaStar[S]) setResult(s S, dist int) {
	p := &a.result
	p.States = append(p.States[:a.shared], s)
	p.Dists = append(p.Dists[:a.shared], dist)
	for i := a.current; len(p.States) <= a.depth; i = int(a.stack[i].parent) {
		p.States = append(p.States, a.stack[i].state)
		p.Dists = append(p.Dists, a.stack[i].dist)
	}
	slices.Reverse(p.States[a.shared:])
	slices.Reverse(p.Dists[a.shared:])
	a.shared = a.depth
}

func (a *idaStar[S]) Path() Path[S] {
	return Path[S]{slices.Clone(a.result.States), slices.Clone(a.result.Dists)}
}
