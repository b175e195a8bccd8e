package problems

import (
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
	"github.com/gridkit/gridkit/sim"
)

// bestRotation returns the turn to take, with the score of its first removal alone,
// or false if no rotation scores. It leaves site as it was.
func bestRotation(site *grid.Grid[int], pivots []pivot) (best Turn, scores bool) {
	groupStands := sim.Clearable(site, moveset.Orthogonal, groupSize, hole) > 0
	for _, p := range pivots {
		scope := p.surroundings
		if groupStands {
			scope = site
		}
		for quarters := 1; quarters <= 3; quarters++ {
			sim.Rotate(p.window, 1)
			score := sim.Clearable(scope, moveset.Orthogonal, groupSize, hole)
			if score > best.Score || score == best.Score && quarters < best.Quarters {
				best = Turn{Center: p.center, Quarters: quarters, Score: score}
			}
		}
		sim.Rotate(p.window, 1) // the fourth quarter restores it
	}
	return best, best.Score > 0
}

// A pivot is a centre of rotation, with two views of the site around it.
type pivot struct {
	center grid.Point
	window *grid.Grid[int]
	// surroundings holds every group that a rotation can make, if there was no group
	// before. A part of such a group outside the window was there already, so it is too
	// small to be a group itself, and cannot reach far.
	surroundings *grid.Grid[int]
}

// pivotsOf returns the pivots in the order of the tie-break: by column, then by row.
func pivotsOf(site *grid.Grid[int]) []pivot {
	pivots := make([]pivot, 0, site.Len())
	for col := windowRadius; col < site.Cols()-windowRadius; col++ {
		for row := windowRadius; row < site.Rows()-windowRadius; row++ {
			center := grid.Pt(row, col)
			pivots = append(pivots, pivot{
				center:       center,
				window:       squareAround(site, center, windowRadius),
				surroundings: squareAround(site, center, windowRadius+groupSize-1),
			})
		}
	}
	return pivots
}

// squareAround returns a window on the cells of site within radius of center.
func squareAround(site *grid.Grid[int], center grid.Point, radius int) *grid.Grid[int] {
	top, left := max(center.Row-radius, 0), max(center.Col-radius, 0)
	bottom, right := min(center.Row+radius+1, site.Rows()), min(center.Col+radius+1, site.Cols())
	return site.Window(grid.Pt(top, left), bottom-top, right-left)
}
