package anystate

import (
	"math"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// A Record is a list of distinct states, each with the position of its parent.
type Record[S comparable] struct {
	numbering[S]
	entries container.PagedList[entry]
	visited bitset // the slots of the entries

	indexer *engine.Indexer[S]       // may be nil
	indexOf func(code uint32) uint32 // nil unless there is an indexer
	dirty   container.DirtyList      // the words of visited that are in use, if there is an indexer

	// These arrays by slot are filled only if a search needs them; see mayScan.
	positions  container.SparseArray[int32]
	layerOf    container.SparseArray[uint16]
	positioned int // the number of entries that positions has
	layered    int // the number of entries that layerOf has
	scanned    int // the number of entries that queries have looked at instead
	recent     int // the position that is likely to be asked for next

	retryAt int // the number of hashed states at which renumber is due
	// eachQueued is set by a search that keeps codes of its own. visit may change a code.
	eachQueued func(visit func(code *uint32))
}

type entry struct {
	code   uint32
	parent int32
}

// NoParent is the parent of a start.
const NoParent = -1

// Init prepares an empty record. x may be nil.
func (r *Record[S]) Init(x *engine.Indexer[S]) {
	r.indexer = x
	if x != nil {
		r.indexOf = func(code uint32) uint32 { return uint32(x.Of(r.state(code))) }
	}
	r.retryAt = math.MaxInt
	r.box = newBox[S]()
	switch hasBox := len(r.box.axes) > 0; {
	case x != nil && hasBox:
		r.box.fit(&bounds{}, codeBits)
	case x != nil:
		r.form = listed
	case hasBox:
		r.box.fit(&bounds{}, firstBits)
	default:
		r.form = plain
		r.hashed = container.NewHashIndex[S]()
	}
	r.quick.set(r.form, &r.box)
	r.growVisited()
}

// Clear empties the record, in time proportional to its length. It keeps the box.
func (r *Record[S]) Clear() {
	if r.mayScan() { // If this run needed the arrays, the next one fills them at once.
		r.scanned = 0
	}
	r.clearVisited()
	r.entries.Len = 0
	r.forget()
	if len(r.box.axes) > 0 {
		r.retryAt = minRetry // the next run may fill its box better
	}
	r.positioned = 0
	r.layered = 0
	r.recent = 0
}

func (r *Record[S]) clearVisited() {
	switch {
	case r.indexer != nil:
		container.ClearDirty(&r.dirty, r.visited)
		r.dirty.Reset()
	case len(r.visited) <= 8*r.entries.Len:
		clear(r.visited)
	default:
		for i := range r.entries.Len {
			r.visited[r.entries.At(i).code/64] = 0
		}
	}
}

// growVisited makes sure that every slot has a bit.
func (r *Record[S]) growVisited() {
	switch {
	case r.indexer != nil:
		r.visited.grow(r.indexer.Size)
	case r.form == boxed:
		r.visited.grow(1<<r.box.bits - 1)
	default:
		r.visited.grow(r.hashedLen())
	}
}

// code returns the code of a state, and gives it one if it is new. That may change all other codes.
func (r *Record[S]) code(s *S) uint32 {
	low, excess := r.quick.first.key(container.Int(s, 0), container.Int(s, 1))
	high, more := r.quick.second.key(container.Int(s, 2), container.Int(s, 3))
	if excess|more|r.quick.off == 0 {
		return low + high
	}
	code, ok := r.add(s)
	if !ok || r.hashedLen() > r.retryAt {
		r.renumber(s)
		code, _ = r.add(s)
	}
	r.growVisited()
	return code
}

// slotOf returns the slot of the state that has a code.
func (r *Record[S]) slotOf(code uint32) uint32 {
	if r.indexer == nil {
		return code
	}
	return r.indexOf(code)
}

// enter appends a state that is not visited.
func (r *Record[S]) enter(slot uint32, e entry) {
	r.visited.add(slot)
	r.entries.Add(e)
	r.noteDirty(slot)
}

func (r *Record[S]) noteDirty(slot uint32) {
	if r.indexer != nil {
		r.dirty.Add(int32(slot/64), len(r.visited))
	}
}

// slot returns the slot of a state, and gives it one if it is new.
func (r *Record[S]) slot(s *S) uint32 {
	if r.indexer == nil {
		return r.code(s)
	}
	return uint32(r.indexer.Check(*s, r.indexer.Index(*s)))
}

// addNew appends a state, unless it is visited.
func (r *Record[S]) addNew(s *S, parent int32) {
	if slot := r.slot(s); !r.visited.has(slot) {
		r.enter(slot, entry{r.codeAt(slot, s), parent})
	}
}

// codeAt returns the code of a state whose slot is known.
func (r *Record[S]) codeAt(slot uint32, s *S) uint32 {
	if r.indexer == nil {
		return slot
	}
	return r.code(s)
}

// Replace gives a position another parent, and another state of the same slot.
func (r *Record[S]) Replace(position int, s *S, parent int) {
	e := r.entries.At(position)
	e.parent = int32(parent)
	if r.indexer != nil && r.state(e.code) != *s {
		e.code = r.code(s)
	}
}

// Len returns the number of states.
func (r *Record[S]) Len() int { return r.entries.Len }

// State returns the state at a position.
func (r *Record[S]) State(position int) S { return r.state(r.entries.At(position).code) }

// Parent returns the position of the parent of the state at a position, or NoParent.
func (r *Record[S]) Parent(position int) int { return int(r.entries.At(position).parent) }
