package main

import (
	"fmt"
	"math"
	"slices"
)

const (
	gruidBFS  = "gruid `BreadthFirstMap`"
	gruidCC   = "gruid `CCMap`"
	flatBFS   = "a padded flat array"
	arrays    = "hand-written arrays"
	goMap     = "a Go map"
	goHeap    = "`container/heap`"
	scanner   = "`bufio.Scanner`"
	textbook  = "the textbook solution"
	smallGrid = "ten steps on 50x50"
	onlyCount = "hand-written arrays, without the path"
)

// hugeCost is as large as it may be for the distances to fit a 32-bit int too.
const hugeCost = min(1e9, math.MaxInt/(4*mediumSide))

// speedComparisons set gridkit against the code that it replaces, or one of its
// searches against another.
var speedComparisons = slices.Concat(searchRows, routeRows, toolRows, readingRows, solverRows)

// searchRows are the searches by layers.
var searchRows = []comparison{
	{"distances/open", "`OnGrid`, 1023x1023, warm", gruidBFS, distancesAgainstGruid(openField)},
	{"distances/random", "`OnGrid`, 1023x1023, a quarter walls, warm", gruidBFS, distancesAgainstGruid(roughField)},
	{"distances/maze", "`OnGrid`, 1023x1023 maze, warm", gruidBFS, distancesAgainstGruid(maze)},
	{"flat/open", "`OnGrid`, 1023x1023, warm", flatBFS, warmAgainstFlat(openField)},
	{"flat/random", "`OnGrid`, 1023x1023, a quarter walls, warm", flatBFS, warmAgainstFlat(roughField)},
	{"flat/maze", "`OnGrid`, 1023x1023 maze, warm", flatBFS, warmAgainstFlat(maze)},
	{"flat/cold", "`OnGrid`, 1023x1023, a quarter walls, cold", flatBFS, coldAgainstFlat(largeSide)},
	{"flat/tiny", "`OnGrid`, 8x8, a quarter walls, cold", flatBFS, coldAgainstFlat(8)},

	{"hashed/puzzle", "`New`, the 8-puzzle's longest path, cold", goMap, puzzleAgainstMap},
	{"hashed/strings", "`New`, a lock of five wheels as strings, cold", goMap, lockAgainstMap},
	{"hashed/cells", "`New`, the cells of 500x500, warm", arrays, cellsAgainstArrays(false)},
	{"indexed/cells", "`Indexed`, the cells of 500x500, warm", arrays, cellsAgainstArrays(true)},
	{"indexed/headings", "`Indexed`, 500x500 by four headings, warm", arrays, headingsAgainstArrays},
	{"augmented/keys", "`Augmented`, 200x200 by six keys, warm", arrays, keysAgainstArrays},
	{"augmented/letters", "`Augmented`, sets of 26 letters, cold", goMap, lettersAgainstMap},
	{"budgeted/monkey", "`Budgeted`, 200x200 by 30 jumps, cold", arrays, jumpsAgainstArrays(false)},
	{"budgeted/path", "`Budgeted`, 200x200 by 30 jumps, with the path, cold", onlyCount, jumpsAgainstArrays(true)},
	{"budgeted/pruned", "`Budgeted`, 500x500 by 10 walls to break, cold", "an array of the best budget at each cell", breakingAgainstPruned},

	{"weighted/digits", "`Weighted` and `Indexed`, 500x500, costs 1 to 9, warm", goHeap, weightedAgainst(heapSearch, 1, 9)},
	{"weighted/huge", fmt.Sprintf("`Weighted` and `Indexed`, 500x500, costs 1 to %.0e, warm", float64(hugeCost)), goHeap, weightedAgainst(heapSearch, 1, hugeCost)},
	{"weighted/zero-one", "`Weighted` and `Indexed`, 500x500, costs 0 and 1, warm", "a hand-written deque", weightedAgainst(dequeSearch, 0, 1)},
}

// growthComparisons set a large job against a small one.
var growthComparisons = []comparison{
	{"short/fresh", "`OnGrid`, ten steps on 1000x1000, warm", smallGrid, shortSearch(onGridWalk, false)},
	{"short/ongrid", "`OnGrid`, ten steps after a search of all 1000x1000", smallGrid, shortSearch(onGridWalk, true)},
	{"short/budgeted", "`Budgeted`, ten steps after a search of all 1000x1000", smallGrid, shortSearch(budgetedWalk, true)},
	{"short/augmented", "`Augmented`, ten steps after a search of all 1000x1000", smallGrid, shortSearch(augmentedWalk, true)},
	{"short/indexed", "`Indexed`, ten steps after a search of all 1000x1000", smallGrid, shortSearch(indexedWalk, true)},
	{"short/hashed", "`New`, ten steps after a search of all 1000x1000", smallGrid, shortSearch(hashedWalk, true)},
	{"short/weighted", "`Weighted`, ten steps after a search of all 1000x1000", smallGrid, shortSearch(weightedWalk, true)},
	{"large/shark", "the shark, 12 seas of 63x63", "12 of 20x20", largeShark},
	{"large/lab", "the lab, open 25x25", "the textbook solution, open 8x8", largeLab},
}
