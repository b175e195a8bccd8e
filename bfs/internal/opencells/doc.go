// Package opencells is the breadth-first search of OnGrid and OnMask, in which a cell is
// open or closed and every move costs 1.
//
// It has two engines. The one in cells.go moves one cell at a time, and works for any moves.
// The one in tiles.go works on a mask, for moves of at most one row and one column. Neither stores
// parents: the parent of a cell is a neighbour in the layer before.
//
// Read cells.go first.
package opencells
