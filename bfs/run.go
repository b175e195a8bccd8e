package bfs

// This file moves a Search through its layers. The queries call it.

func (s *Search[S]) begin() *Search[S] {
	requireConstructed(s.space.engine != nil)
	if s.options.change != nil {
		s.options.change()
		s.options.change = nil
	}
	s.paths = s.options.paths || s.space.freePaths
	s.limiter = newLimiter(s.options.limits)
	s.layers = 0
	s.begun = true
	s.enter()
	defer s.leave()
	s.restart()
	if !s.space.weighted {
		s.advance() // the starts, which need no move
	}
	s.err = nil // no query has needed that layer yet
	return s
}

// restart takes the run back to before its first layer.
func (s *Search[S]) restart() {
	if s.layers > 0 {
		s.limiter.owed = max(s.limiter.owed, s.depth)
	}
	s.limiter.count = 0
	s.limiter.err = nil
	s.layers = 0
	s.ended = false
	s.sources.stale = true
	s.torn = true
	s.space.engine.reset(s.starts, s.paths)
	s.torn = false
}

// advance completes one more layer, and reports whether there was one to be had.
func (s *Search[S]) advance() bool {
	if s.torn {
		s.restart()
	}
	if !s.ended {
		s.torn = true
		dist, size := s.space.engine.advance(&s.limiter)
		s.torn = false
		if size > 0 && s.limiter.err == nil {
			s.layers++
			s.depth = dist
			s.limiter.count += size
			return true
		}
		s.ended = true
	}
	s.stop(s.limiter.err)
	return false
}

// skip completes as many layers as the engine can build at a call; if toGoal, up to that of goal.
func (s *Search[S]) skip(goal S, toGoal bool) {
	if s.torn || s.ended {
		return
	}
	s.enter()
	defer s.leave()
	s.torn = true
	layers, states := s.space.skipper.skip(&s.limiter, goal, toGoal)
	s.torn = false
	s.layers += layers
	s.depth += layers
	s.limiter.count += states
}

// resume completes layers until look finds a distance in them, or there are no more.
func (s *Search[S]) resume(look func() (int, bool)) (int, bool) {
	if d, ok := look(); ok || s.busy && s.ended {
		return d, ok
	}
	s.enter()
	defer s.leave()
	for s.advance() {
		if d, ok := look(); ok {
			return d, true
		}
	}
	return 0, false
}

// advanceWithin is advance under other limits, which hold until the next From.
func (s *Search[S]) advanceWithin(l limits) bool {
	s.limiter.limits = l
	return s.advance()
}

// leftOf returns what remains of l after the complete layers.
func (s *Search[S]) leftOf(l limits) limits {
	l.maxDist -= s.depth
	l.maxStates -= s.reached()
	return l
}

// reached returns the number of states in the complete layers.
func (s *Search[S]) reached() int { return s.limiter.count }

// lastLayer returns the layer just built, in a slice that the next call reuses.
func (s *Search[S]) lastLayer() []S {
	s.layer = s.space.engine.appendLayer(s.layer[:0])
	return s.layer
}

// stop records the error of a limit, unless an earlier one stands.
func (s *Search[S]) stop(err error) {
	if s.err == nil {
		s.err = err
	}
}

// replay visits the moves from a state of a complete layer once more. The callback
// may consult Seen, which must answer as it did the first time.
func (s *Search[S]) replay(state S, dist int, visit func(S, int)) {
	defer func(depth int) { s.depth = depth }(s.depth)
	s.depth = dist
	if s.space.weighted {
		s.depth--
	}
	s.space.engine.edges(state, dist, visit)
}
