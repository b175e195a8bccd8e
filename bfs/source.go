package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// Source returns the first state of [Search.Path](x), which is a start that is nearest to x.
// It returns false if x is not reached.
//
// It searches as [Search.Dist] does. It keeps its answers, so those for all the states together
// take linear time.
func (s *Search[S]) Source(x S) (S, bool) {
	if _, ok := s.Dist(x); !ok {
		var none S
		return none, false
	}
	if s.sources == nil {
		s.sources = newSourceCache(s.run.Cells)
	}
	c := s.sources
	c.refresh()
	c.trail = c.trail[:0]
	answer := c.answerOf(x)
	for *answer == 0 {
		container.Push(&c.trail, answer)
		from, to, ok := s.run.LastMove(x)
		if !ok {
			container.Push(&c.starts, to)
			*answer = int32(len(c.starts))
			break
		}
		x = from
		answer = c.answerOf(x)
	}
	for _, unknown := range c.trail {
		*unknown = *answer
	}
	return c.starts[*answer-1], true
}

// A sourceCache remembers the answers of Source.
type sourceCache[S comparable] struct {
	// One of these two gives each state a number.
	cells  *engine.Indexer[S]
	hashed *container.HashIndex[S]

	answers container.SparseArray[int32] // by number: a position in starts plus one, or 0
	starts  []S
	trail   []*int32 // the answers that are being looked for
	stale   bool     // the answers are those of an earlier run
}

func newSourceCache[S comparable](cells engine.Cells[S]) *sourceCache[S] {
	if cells != nil {
		return &sourceCache[S]{cells: cells.Indexer()}
	}
	return &sourceCache[S]{hashed: container.NewHashIndex[S]()}
}

func (c *sourceCache[S]) refresh() {
	if !c.stale {
		return
	}
	c.stale = false
	c.answers.Reset()
	c.starts = c.starts[:0]
	if c.hashed != nil {
		c.hashed.Reset()
	}
}

func (c *sourceCache[S]) answerOf(x S) *int32 {
	if c.cells != nil {
		return c.answers.At(uint32(c.cells.Index(x)))
	}
	number, _ := c.hashed.Add(x)
	return c.answers.At(uint32(number))
}
