package anystate

// This file finds the position of a state in a Record.

// position returns the position of a slot that is visited.
//
// Most programs ask about a few states only, and those are among the last. Looking for them costs
// less than an array with the position of every slot. So that is made only when the looking has
// cost about as much.
func (r *Record[S]) position(slot uint32) int {
	const scansPerArray = 2
	if r.known == 0 && r.scanned/scansPerArray < r.Len() {
		for next := r.Len() - 1; r.slotOf(r.entries.At(r.recent).code) != slot; next-- {
			r.recent = next
			r.scanned++
		}
		return r.recent
	}
	if r.known < r.Len() {
		r.findPositions()
	}
	return int(*r.positions.Find(slot))
}

// findPositions makes positions complete.
func (r *Record[S]) findPositions() {
	for r.known < r.Len() {
		page := r.entries.Slice(r.known, r.Len())
		for i, e := range page {
			position := r.positions.Find(e.code)
			if position == nil || r.indexer != nil {
				position = r.positions.At(r.slotOf(e.code))
			}
			*position = int32(r.known + i)
		}
		r.known += len(page)
	}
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
		return int(*r.positions.Find(slot)), false
	}
	r.enter(slot, entry{r.codeAt(slot, s), int32(parent)})
	*r.positions.At(slot) = int32(r.known)
	r.known++
	return r.known - 1, true
}
