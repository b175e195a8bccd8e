package extraset

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/container"
)

// This file moves all the extras of a front at once, by the transitions of its dense group.

// expandDense expands fronts up to the first one of a sparse group, and returns the rest.
func (e *search) expandDense(fronts []front) []front {
	for move := 0; ; {
		container.Reserve(&e.queue.Items, len(fronts)*len(e.offsets))
		fronts, move = e.moveWithinGroups(fronts, move)
		if len(fronts) == 0 || e.marks.arrays[fronts[0].group] == nil {
			return fronts
		}
		if !e.prepare(fronts[0], move) {
			e.moveAcrossGroups(fronts[0], move)
			move++
		}
	}
}

// column returns the position, in a row of the table, of a move onto a kind of cell.
// It is negative for the kinds that have no transitions.
func (e *search) column(move int, k board.Kind) int {
	return (int(k)-int(board.Border))*len(e.offsets) + move
}

// moveWithinGroups makes the moves from some fronts, beginning with a given move of the
// first. It stops at a move whose transition is not known, or that takes an extra out of its
// group. It returns the fronts from there on, and that move. The queue must have room.
func (e *search) moveWithinGroups(fronts []front, move int) ([]front, int) {
	for i := range fronts {
		f := &fronts[i]
		row, array := e.table.rows[f.group], e.marks.arrays[f.group]
		slot := memoSlot(f.bits)
		for ; uint(move) < uint(len(e.offsets)); move++ {
			to := f.cell + e.offsets[move]
			column := e.column(move, e.kinds[to])
			if uint(column) >= uint(len(row)) { // the row of a sparse group is empty
				return fronts[i:], move
			}
			t := &row[column]
			memo := &t.memo[slot]
			if memo.from != f.bits {
				if f.bits&(t.far|^t.known) != 0 {
					return fronts[i:], move
				}
				memo.from = f.bits
				memo.to = t.image(f.bits)
			}
			m := &array[to]
			if fresh := memo.to &^ m.visited; fresh != 0 {
				e.arrive(m, front{set{fresh, f.group}, to, noEntry})
			}
		}
		move = 0
	}
	return nil, 0
}

// prepare reads the cell at the end of a move from a front, or else learns the transition.
// It reports false if there was nothing to read or to learn.
func (e *search) prepare(f front, move int) bool {
	to := f.cell + e.offsets[move]
	if e.kinds[to] == board.Unread {
		e.rule.Read(to)
		return true
	}
	t := e.transitionTo(f.group, move, to)
	if t == nil || f.bits&^t.known == 0 {
		return false
	}
	e.trials = e.trials[:0]
	e.addTrials(f.cell, move, set{f.bits &^ t.known, f.group})
	for _, allowed := range e.rule.apply(e.trials) {
		t.learn(allowed.before, allowed.after)
	}
	t.known |= f.bits
	return true
}

// transitionTo returns the transition for a move onto a cell, or nil if none can be kept.
func (e *search) transitionTo(group int32, move int, to int32) *transition {
	if e.kinds[to] == board.Rare {
		return nil
	}
	return e.table.at(group, e.column(move, e.kinds[to]))
}

// moveAcrossGroups makes a move that moveWithinGroups cannot make: one that takes some
// extras out of their group, or one whose transition is not kept.
func (e *search) moveAcrossGroups(f front, move int) {
	to := f.cell + e.offsets[move]
	e.trials = e.trials[:0]
	t := e.transitionTo(f.group, move, to)
	if t == nil {
		e.addTrials(f.cell, move, f.set)
		e.visitAll(e.rule.apply(e.trials))
		return
	}
	m := &e.marks.arrays[f.group][to]
	if fresh := t.image(f.bits) &^ m.visited; fresh != 0 {
		e.arrive(m, front{set{fresh, f.group}, to, noEntry})
	}
	e.addTrials(f.cell, move, set{f.bits & t.far, f.group})
	for i := range e.trials {
		e.trials[i].after = t.to[e.trials[i].before%32]
	}
	e.visitAll(e.trials)
}
