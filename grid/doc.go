// Package grid holds rectangles of cells, and reads them from text.
//
// Begin with [Parse] for a maze in a string, [NewReader] for a judge's input,
// or [New] for a blank [Grid]. A [Point] is a row and a column, counted from 0
// at the top left; it also serves as a move, and [Orthogonal], [Diagonal],
// [King] and [Knight] are the usual sets of moves. A [Mask] is a set of cells.
//
// Rows come first in every signature, and cells are listed in reading order.
// Touching a cell outside a grid panics; [Grid.Neighbors], [Grid.Ray] and
// [Grid.AtOr] do the bounds check for you.
//
// # Goroutines
//
// Any number of goroutines may read a Grid or a Mask that none is changing.
// They may also write different cells of a Grid, but not of a Mask, whose
// cells share words. A [Reader] belongs to one goroutine at a time.
package grid
