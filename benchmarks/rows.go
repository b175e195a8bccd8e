package main

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// A row belongs here if it helps a user to choose, or if no other row would notice the
// loss of a fast path.

const (
	gruidAStar = "gruid `AstarPath`"
	gruidCC    = "gruid `CCMap`"
	flatBFS    = "a padded flat array"
	arrays     = "hand-written arrays"
	goMap      = "a Go map"
	goHeap     = "`container/heap`"
	textbook   = "the textbook solution"
)

// comparisons set gridkit against the code that it replaces, or one of its
// searches against another.
var comparisons = slices.Concat(searchRows, routeRows, toolRows, shortRows(), programRows())

// searchRows are the searches by layers.
var searchRows = []comparison{
	{"distances/random", "`OnGrid`, 1023x1023, a quarter walls, warm", "gruid `BreadthFirstMap`", distancesAgainstGruid},
	{"flat/maze", "`OnGrid`, 1023x1023 maze, warm", flatBFS, warmAgainstFlat},
	{"mask/random", "`OnMask`, 1023x1023, a quarter walls, warm", flatBFS, maskAgainstFlat(roughField)},
	{"mask/maze", "`OnMask`, 1023x1023 maze, warm", flatBFS, maskAgainstFlat(maze)},

	{"terrain/digits", "`Terrain`, 500x500, costs 1 to 9, warm", goHeap, digitsAgainstHeap(terrainOver)},
	{"terrain/func", "`TerrainFunc`, 500x500, costs 1 to 9, warm", goHeap, digitsAgainstHeap(terrainFuncOver)},
	{"terrain/warps", "`Terrain`, 500x500, half walls, 25 moves that cost 0 or 1, warm", "a hand-written deque on a padded array", warpsAgainstDeque},

	{"states/cells", "`New`, the cells of 500x500, warm", arrays, cellsAgainstArrays(false)},
	{"states/tiny", "`New`, the cells of 8x8, cold", arrays, tinyNewAgainstArrays},
	{"hashed/puzzle", "`New`, the 8-puzzle's longest path, cold", goMap, puzzleAgainstMap},
	{"indexed/cells", "`Indexed`, the cells of 500x500, warm", arrays, cellsAgainstArrays(true)},
	{"augmented/keys", "`Augmented`, 200x200 by six keys, warm", "`New`", keysAgainstNew},
	{"budgeted/monkey", "`Budgeted`, 200x200 by 30 jumps, cold", arrays, monkeyAgainstNaive(roughField, monkeyByBudgeted)},
}

// routeRows are the searches for one route, and what else a game does each tick.
var routeRows = []comparison{
	{"bidirectional/puzzle", "`Bidirectional`, the 8-puzzle's longest path, cold", "`New`", puzzleFromBothEnds},

	{"route/town", "`JumpPoint`, eight ways, ten routes in a 511x511 town", gruidAStar, routesOver(town, byJumpPoint(grid.King), byGruidAStar)},
	{"route/maze", "`JumpPoint`, eight ways, ten routes in a 511x511 maze", gruidAStar, routesOver(maze, byJumpPoint(grid.King), byGruidAStar)},

	{"choice/town/jump", "`JumpPoint`, four ways, ten routes in the town", "`AStar`", routesOver(town, byJumpPoint(grid.Orthogonal), byAStar)},
	{"choice/random/jump", "`JumpPoint`, four ways, ten routes over 511x511, a quarter walls", "`AStar`", routesOver(roughField, byJumpPoint(grid.Orthogonal), byAStar)},

	{"chase", "`Terrain` and `Parent`, a tick of 200 monsters on 256x256, warm", "a hand-written bucket loop", chaseAgainstBuckets},
	{"guided/loose", "`AStar` of `Terrain`, a route over 500x500, costs 1 to 99, warm", "`Terrain`", aStarAgainstTerrain(1, 99)},
	{"guided/close", "`AStar` of `Terrain`, a route over 500x500, costs 9 and 10, warm", "`Terrain`", aStarAgainstTerrain(9, 10)},
}

// toolRows are the tools other than searches, and the solvers on inputs that take their fast paths.
var toolRows = []comparison{
	{"flood/random", "`Flood`, 1023x1023, a quarter walls", gruidCC, floodAgainstGruid(roughField)},
	{"flood/maze", "`Flood`, 1023x1023 maze", gruidCC, floodAgainstGruid(maze)},
	{"fill/open", "`Fill`, 1023x1023", flatBFS, fillAgainstFlat(openField)},
	{"fill/random", "`Fill`, 1023x1023, a quarter walls", flatBFS, fillAgainstFlat(roughField)},
	{"combinations", "`Combinations`, 7 of 30", "gonum `CombinationGenerator`", combinationsAgainstGonum},
	{"reading/digits", "`Reader.Ints`, 1000x1000 of one digit", "`bufio.Scanner`", readingAgainstScanner(10)},
	{"reading/numbers", "`Reader.Ints`, 1000x1000 of up to six digits", "`bufio.Scanner`", readingAgainstScanner(1e6)},

	{"solvers/monkey", "an open 200x200, 30 jumps", textbook, monkeyAgainstNaive(openField, monkeyBySolver)},
	{"solvers/ruins", "a site of 5x5, ten turns", textbook, ruinsAgainstNaive},
}
