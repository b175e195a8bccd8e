// Package jps holds the parts of jump point search (Harabor and Grastien,
// "Improving Jump Point Search", ICAPS 2014).
//
// Of the many shortest paths between two cells, the search follows only those
// made of legs: a sweep, which is diagonal, or vertical if there are no
// diagonals, and then a straight run. Such a path turns off a run only at a jump
// point, the cell just past the end of a wall beside it.
//
// A [Map] scans for jump points, a [Search] is A* over them, and [Regions] knows
// which cells no search can join.
package jps
