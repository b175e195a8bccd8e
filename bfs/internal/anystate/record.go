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

	indexer *engine.Indexer[S]  // may be nil
	dirty   container.DirtyList // the words of visited that are in use, if there is an indexer

	// The way from a slot to its position is made only if a search needs it; see position.
	positions container.SparseArray[int32] // by slot
	known     int                          // the number of entries that positions has
	scanned   int                          // the number of entries that position has looked at instead
	recent    int                          // the position that is likely to be asked for next

	retryAt int        // the number of hashed states at which renumber is due
	others  codeHolder // may be nil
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
	r.clearVisited()
	r.entries.Len = 0
	r.forget()
	if r.known == 0 { // otherwise the next run is likely to need positions too
		r.scanned = 0
	}
	r.positions.Reset()
	r.known = 0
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
	return r.anyCode(s)
}

// anyCode is code for a state outside the quick box.
func (r *Record[S]) anyCode(s *S) uint32 {
	if r.form == boxed {
		if key, inside := r.box.key(container.Bytes(s)); inside {
			return uint32(key)
		}
	}
	if r.hashedLen() >= r.retryAt {
		r.renumber(s)
	}
	code, ok := r.add(s)
	if !ok {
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

func (r *Record[S]) indexOf(code uint32) uint32 { return uint32(r.indexer.Of(r.state(code))) }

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

// position returns the position of a slot that is visited.
//
// Most programs ask about a few states only, and those are among the last. Looking for them costs
// less than an array with the position of every slot. So that is made only when the looking has
// cost about as much.
func (r *Record[S]) position(slot uint32) int {
	const scansPerArray = 2
	if r.known == 0 && r.scanned/scansPerArray < r.Len() {
		if r.slotOf(r.entries.At(r.recent).code) != slot {
			r.recent = r.scan(slot)
		}
		return r.recent
	}
	if r.known < r.Len() {
		r.findPositions()
	}
	return int(r.positions.Get(slot))
}

// findPositions makes positions complete.
func (r *Record[S]) findPositions() {
	for r.known < r.Len() {
		page := r.entries.Slice(r.known, r.Len())
		for i, e := range page {
			slot := r.slotOf(e.code)
			if !r.positions.TrySet(slot, int32(r.known+i)) {
				*r.positions.At(slot) = int32(r.known + i)
			}
		}
		r.known += len(page)
	}
}

// scan looks for a slot that is visited, from the end of the record.
func (r *Record[S]) scan(slot uint32) (position int) {
	position = r.Len() - 1
	for r.slotOf(r.entries.At(position).code) != slot {
		position--
	}
	r.scanned += r.Len() - position
	return position
}

// Find returns the position of a state, if it is in the record.
func (r *Record[S]) Find(s *S) (position int, found bool) {
	var slot uint32
	if r.indexer != nil {
		slot, found = uint32(r.indexer.Of(*s)), true
	} else {
		slot, found = r.find(s)
	}
	if !found || !r.visited.has(slot) {
		return 0, false
	}
	return r.position(slot), true
}

// Add returns the position of a state, and appends the state if it is new. It is for a search
// that needs a position for every move, so it keeps positions complete.
func (r *Record[S]) Add(s *S, parent int) (position int, added bool) {
	slot := r.slot(s)
	if r.known < r.Len() {
		r.findPositions() // the slots have changed
	}
	if r.visited.has(slot) {
		return int(r.positions.Get(slot)), false
	}
	r.enter(slot, entry{r.codeAt(slot, s), int32(parent)})
	*r.positions.At(slot) = int32(r.known)
	r.known++
	return r.known - 1, true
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
