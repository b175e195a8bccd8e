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
	if s.sources == nil {
		s.sources = &sourceCache[S]{number: s.numbering()}
	}
	c := s.sources
	c.trail = c.trail[:0]
	answer := c.answers.At(uint32(c.number(x)))
	for *answer == 0 {
		c.trail = append(c.trail, answer)
		from, to, ok := s.run.LastMove(x)
		if !ok {
			container.Push(&c.starts, to)
			*answer = int32(len(c.starts))
			break
		}
		x = from
		answer = c.answers.At(uint32(c.number(x)))
	}
	for _, unknown := range c.trail {
		*unknown = *answer
	}
	return c.starts[*answer-1], true
}

// A sourceCache remembers the answers of Source for one run.
type sourceCache[S comparable] struct {
	number  func(S) int
	starts  []S
	answers container.SparseArray[int32] // by the number of a state: the place in starts, plus one
	trail   []*int32                     // the answers that are being looked for
}

// numbering returns a function that gives each state a small number of its own.
func (s *Search[S]) numbering() func(S) int {
	if s.run.Cells != nil {
		return s.run.Cells.Indexer().Index
	}
	hashed := container.NewHashIndex[S]()
	return func(x S) int {
		number, _ := hashed.Add(x)
		return number
	}
}
