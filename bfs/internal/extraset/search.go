package extraset

import (
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// An indexedRule is the user's rule, on the indexes of cells and extras.
type indexedRule interface {
	// Read reads a cell, so that its kind is known.
	Read(cell int32)
	// apply removes the trials that the rule refuses, and sets after in the others.
	apply([]trial) []trial
	// leadsTo reports whether a move onto a state's cell turns an extra into that of the state.
	leadsTo(before, move int32, to node) bool
}

// A trial is one move of one extra, onto a cell that was read and is not in the border.
type trial struct {
	move, to      int32
	before, after int32 // the extra
}

// A front is the extras of one group that reach one cell in one layer.
// Until the layer is complete its set has only the first of them, and its mark has all.
type front struct {
	set
	cell  int32
	entry int32 // the index of its mark in the hash table, or noEntry
}

// A search is the breadth-first search on indexes. Its items are fronts.
type search struct {
	offsets []int32      // by move
	kinds   []board.Kind // by cell
	rule    indexedRule
	table   transitionTable

	queue container.LayerQueue[front] // the last layer and the new one, in the form that is quick to expand
	// recorded is the number of fronts of the new layer that are in the record too.
	recorded int
	marks    markStore
	record

	// Memory for a batch.
	trials  []trial
	keys    []key
	entries []int32
}

func newSearch(b *board.Board, kinds []board.Kind, rule indexedRule) search {
	e := search{offsets: b.Offsets, kinds: kinds, rule: rule, marks: newMarkStore(b.Size)}
	e.first = make([]int32, b.Size)
	return e
}

// reset begins a run. The last one reached only the cells in dirty.
func (e *search) reset(layers *engine.Layers, dirty *container.DirtyList) {
	e.marks.reset(dirty)
	e.table.reset()
	e.queue.Reset()
	e.recorded = 0
	e.resetRecord(layers, dirty)
}

// addGroup makes room for 32 more extras.
func (e *search) addGroup() {
	e.marks.addGroup()
	e.table.addGroup()
}

// expand tries the moves from the fronts at the positions lo up to hi, which are in the last layer.
func (e *search) expand(lo, hi int) {
	first, _ := e.layers.Span(e.layers.Len() - 1)
	if lo == first {
		e.queue.Turn()
		e.recorded = 0
	}
	for fronts := e.queue.Frontier()[lo-first : hi-first]; len(fronts) > 0; {
		fronts = e.expandDense(fronts)
		fronts = e.expandSparse(fronts)
	}
}

// expandSparse expands fronts up to the first one of a dense group, and returns the rest.
// It moves them in one batch, so that the cache misses of the hash tables overlap.
func (e *search) expandSparse(fronts []front) []front {
	e.trials = e.trials[:0]
	for ; len(fronts) > 0 && e.marks.arrays[fronts[0].group] == nil; fronts = fronts[1:] {
		for move := range e.offsets {
			e.addTrials(fronts[0].cell, move, fronts[0].set)
		}
	}
	if len(e.trials) > 0 {
		e.visitAll(e.rule.apply(e.trials))
	}
	return fronts
}

// addTrials adds to the batch one move from a cell, for each of some extras.
func (e *search) addTrials(from int32, move int, extras set) {
	to := from + e.offsets[move]
	if e.kinds[to] == board.Unread {
		e.rule.Read(to)
	}
	if e.kinds[to] == board.Border {
		return
	}
	for ; extras.bits != 0; extras.bits &= extras.bits - 1 {
		e.trials = append(e.trials, trial{move: int32(move), to: to, before: extras.least()})
	}
}

// startMove is the move of the trial for a start.
const startMove = -1

// visitAll visits the states that some trials lead to.
func (e *search) visitAll(trials []trial) {
	e.keys = e.keys[:0]
	for _, t := range trials {
		if group := setOf(t.after).group; e.marks.arrays[group] == nil {
			e.keys = append(e.keys, key{t.to, group})
		}
	}
	e.entries = e.marks.addEntries(e.entries[:0], e.keys)
	container.Reserve(&e.queue.Items, len(trials))
	hashed := 0 // the number of keys that were used
	for _, t := range trials {
		after := setOf(t.after)
		k := key{t.to, after.group}
		entry := int32(noEntry)
		if hashed < len(e.keys) && e.keys[hashed] == k {
			entry = e.entries[hashed]
			hashed++
		}
		m := e.marks.at(k, entry)
		if m.visited&after.bits != 0 {
			continue
		}
		e.arrive(m, front{after, t.to, entry})
		if t.move == startMove || t.before/32 != t.after/32 {
			e.crossings.Add(t)
		}
	}
}

// arrive adds to the new layer some extras that are new to their mark.
// The queue must have room.
func (e *search) arrive(m *mark, fresh front) {
	if m.pending == 0 {
		q := &e.queue
		q.Items = q.Items[:len(q.Items)+1]
		q.Items[len(q.Items)-1] = fresh
	}
	m.visited |= fresh.bits
	m.pending |= fresh.bits
}

func (e *search) addStart(cell, extra int32) {
	e.trials = append(e.trials[:0], trial{move: startMove, to: cell, after: extra})
	e.visitAll(e.trials)
}

// endFronts completes the fronts of the new layer, and adds them to the record.
func (e *search) endFronts() {
	fronts := e.queue.NewLayer()[e.recorded:]
	for i := range fronts {
		f := &fronts[i]
		k := key{f.cell, f.group}
		m := e.marks.at(k, f.entry)
		f.bits = m.pending
		m.pending = 0
		e.items.Add(item{e.marks.idOf(k, f.entry), f.bits})
		isFirst := int32(engine.OneIf(e.first[f.cell] == 0)) // a branch here would often be mispredicted
		e.first[f.cell] += isFirst * int32(e.items.Len)
		e.states += bits.OnesCount32(f.bits)
	}
	e.recorded += len(fronts)
}
