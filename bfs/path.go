package bfs

// Path returns a shortest path to a state, from a start to the state itself, or
// nil if it is not reached. The path to a start is that one state. The slice is
// the caller's.
//
// Path resumes the run as [Search.Dist] does. If parents are needed and were not recorded,
// it turns [Search.KeepPaths] on and starts over, so ask for a path before you change the
// grid. A search of cells never starts over for that.
func (s *Search[S]) Path(to S) []S {
	node, ok := s.nodeOf(to)
	if !ok {
		return nil
	}
	e := s.space.engine
	s.trail = s.trail[:0]
	for ; node != noParent; node = e.parent(node) {
		s.trail = append(s.trail, node)
	}
	path := make([]S, len(s.trail))
	for i, node := range s.trail {
		path[len(path)-1-i] = e.state(node)
	}
	return path
}

// Parent returns the state before x on [Search.Path](x). It returns false if that path has
// one state, or none. Where every move can be undone at the same cost, that is the best
// step from x towards the starts. Otherwise, for a crowd that heads for the starts,
// reverse the rule: let each move cost what the move back costs a walker.
//
// It resumes the run, or starts over, as Path does. After that it takes constant time on
// a search of cells, and allocates nothing.
func (s *Search[S]) Parent(x S) (S, bool) {
	if node, ok := s.nodeOf(x); ok {
		if parent := s.space.engine.parent(node); parent != noParent {
			return s.space.engine.state(parent), true
		}
	}
	var none S
	return none, false
}

// Source returns the first state of [Search.Path](x): a start that is nearest to x, the
// choice among equals being that of the path. It returns false if x is not reached.
//
// It resumes the run, or starts over, as Path does. It keeps its answers, in eight bytes
// a state or cell, so those for all the states together take linear time.
func (s *Search[S]) Source(x S) (S, bool) {
	node, ok := s.nodeOf(x)
	if !ok {
		var none S
		return none, false
	}
	e := s.space.engine
	s.trail = s.trail[:0]
	source, known := s.sources.find(node)
	for !known {
		s.trail = append(s.trail, node)
		parent := e.parent(node)
		if parent == noParent {
			source = node
			break
		}
		node = parent
		source, known = s.sources.find(node)
	}
	s.sources.add(s.trail, source)
	return e.state(source), true
}

// nodeOf resumes the run, with paths, until it reaches x.
func (s *Search[S]) nodeOf(x S) (node int, ok bool) {
	if !s.paths {
		s.turnPathsOn()
	}
	if _, ok := s.Dist(x); !ok {
		return 0, false
	}
	return s.space.engine.node(x), true
}

func (s *Search[S]) turnPathsOn() {
	s.enter()
	defer s.leave()
	s.paths = true
	s.options.paths = true
	s.restart()
}

// A sourceCache holds the roots of some nodes of the search tree.
type sourceCache struct {
	roots []int32 // by node: its root plus one, or 0
	known []int32 // the nodes that have one
	stale bool    // the tree was replaced
}

func (c *sourceCache) find(node int) (root int, found bool) {
	if c.stale {
		for _, old := range c.known {
			c.roots[old] = 0
		}
		c.known = c.known[:0]
		c.stale = false
	}
	if node >= len(c.roots) || c.roots[node] == 0 {
		return 0, false
	}
	return int(c.roots[node]) - 1, true
}

func (c *sourceCache) add(nodes []int, root int) {
	for _, node := range nodes {
		if node >= len(c.roots) {
			c.roots = append(c.roots, make([]int32, node+1-len(c.roots))...)
		}
		c.roots[node] = int32(root) + 1
		c.known = append(c.known, int32(node))
	}
}
