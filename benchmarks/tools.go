package main

// toolRows are the tools that are no search.
var toolRows = []comparison{
	{"flood/random", "`Flood`, 1023x1023, a quarter walls", gruidCC, floodAgainstGruid(roughField, false)},
	{"flood/maze", "`Flood`, 1023x1023 maze", gruidCC, floodAgainstGruid(maze, false)},
	{"flood/masking", "`MaskOf` and `Flood`, 1023x1023, a quarter walls", gruidCC, floodAgainstGruid(roughField, true)},
	{"life/flat", lifeWork, "a padded flat array", lifeAgainst(loopedRound)},
	{"life/unrolled", lifeWork, "a padded flat array, its sum of eight cells written out", lifeAgainst(unrolledRound)},
	{"combinations", "`Combinations`, 7 of 30", "gonum `CombinationGenerator`", combinationsAgainstGonum},
}
