package bfs

import "github.com/gridkit/gridkit/bfs/internal/container"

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
	c := s.sourceCache()
	c.trail = c.trail[:0]
	answer := c.answers.At(uint32(c.number(x)))
	for *answer <= c.earlier {
		c.trail = append(c.trail, answer)
		from, to, ok := s.run.LastMove(x)
		if !ok {
			container.Push(&c.starts, to)
			*answer = c.earlier + uint32(len(c.starts))
			break
		}
		x = from
		answer = c.answers.At(uint32(c.number(x)))
	}
	for _, unknown := range c.trail {
		*unknown = *answer
	}
	return c.starts[*answer-c.earlier-1], true
}

// A sourceCache remembers the answers of Source. It counts the starts of all runs from 1, so the
// answers of an earlier run need not be cleared.
type sourceCache[S comparable] struct {
	number  func(S) int
	answers container.SparseArray[uint32] // by the number of a state: that of its source
	earlier uint32                        // the number of starts of the earlier runs
	starts  []S                           // of this run
	trail   []*uint32                     // the answers that are being looked for
	stale   bool                          // From was called since the last answer
}

// sourceCache returns the cache for the present run.
func (s *Search[S]) sourceCache() *sourceCache[S] {
	c := s.sources
	switch {
	case c != nil && !c.stale:
	case c != nil && s.run.Cells != nil && c.earlier+uint32(len(c.starts)) < 1<<31:
		c.earlier += uint32(len(c.starts))
		c.starts = c.starts[:0]
		c.stale = false
	case s.run.Cells != nil:
		s.sources = &sourceCache[S]{number: s.run.Cells.Indexer().Index}
	default:
		hashed := container.NewHashIndex[S]()
		s.sources = &sourceCache[S]{number: func(x S) int {
			number, _ := hashed.Add(x)
			return number
		}}
	}
	return s.sources
}
