package problems

import (
	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// dash makes straight for the goal, which on open ground beats a full search by far.
// It returns a shortest path, or nil once it has wasted a small part of that search.
func dash(field *grid.Grid[int], start bfs.State[int], goal grid.Point) []grid.Point {
	search := bfs.AStar(func(s bfs.State[int], _ int, visit func(bfs.State[int], int)) {
		// Among equals the move offered last tends to go first. Make that the step
		// along the longer side, which keeps clear of the edges and their dead ends.
		rest := goal.Sub(s.Pos)
		for _, move := range monkeyMoves {
			if rest.Col > rest.Row {
				move = grid.Pt(move.Col, move.Row)
			}
			if p, left := s.Pos.Add(move), s.Extra-jumpsFor(move); left >= 0 && field.AtOr(p, obstacle) == meadow {
				visit(bfs.At(p, left), 1)
			}
		}
	})
	// A jump covers three steps, and two along one axis.
	movesLeft := func(s bfs.State[int]) int {
		steps, along := s.Pos.Manhattan(goal), s.Pos.Chebyshev(goal)
		return max(steps-2*s.Extra, along-s.Extra, (steps+2)/3, (along+1)/2)
	}
	patience := field.Len() / 64 * min(start.Extra, 128)
	path, _, _ := search.MaxStates(patience).From(start).RouteFunc(func(s bfs.State[int]) bool { return s.Pos == goal }, movesLeft)
	return bfs.Positions(path)
}
