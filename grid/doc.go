// Package grid holds rectangles of cells, and reads them from text.
//
// Begin with [Parse] for a maze in a string, [NewReader] for a judge's input,
// or [New] for a blank [Grid]. A [Point] is a row and a column, counted from 0
// at the top left; it also serves as a move. A [Mask] is a set of cells.
//
// Rows come first in every signature, and cells are listed in reading order.
// Touching a cell outside a grid panics; [Grid.Neighbors], [Grid.Ray] and
// [Grid.AtOr] do the bounds check for you.
//
// # Reading and writing
//
//   - characters in a string: [Parse], [ParseRunes], and for ragged lines [ParseLines]
//   - numbers in a string: [ParseDigits], [ParseInts], [ParseFloats]
//   - a table from a spreadsheet, pandas or R: [ParseCSV]
//   - a grid of known size in a stream: [Reader.Bytes], [Reader.Runes], [Reader.Digits], [Reader.Ints]
//   - a grid that ends at an empty line: [Reader.Block], [Reader.IntBlock]
//   - what stands around it: [Reader.Int], [Reader.IntList], [Reader.IntLine], [Reader.Point],
//     [Reader.Word], [Reader.Line], [Reader.NextCase]
//   - errors: [Reader.Err], or [Reader.Must] to panic instead; [ParseError]
//   - output: [Grid.String], [Grid.Format], [Grid.MarshalJSON], and for a judge [WriteInts]
//
// # Making and changing grids
//
//   - from other values: [NewFunc], [FromRows], [FromMask], [FromMap], [Map]
//   - in place: [Grid.Set], [Grid.Swap], [Grid.Fill], [Copy]
//   - parts that share their cells: [Grid.Row], [Grid.Window], [Grid.Tiles]
//   - copies: [Grid.Clone], [Grid.Padded]
//   - turned copies: [Grid.Rotated], [Grid.Transposed], [Grid.FlippedUpDown], [Grid.FlippedLeftRight], [Grid.Symmetries]
//
// # Looking at cells
//
//   - one cell: [Grid.At], [Grid.AtOr], [Grid.In], [Grid.Wrap], [Grid.Index] and back [Grid.Point]
//   - all in turn: [Grid.All], [Grid.Sweep], [Grid.Lines], [Grid.Border]
//   - around a cell: [Grid.Neighbors], [CountNeighbors], [Grid.Ray]
//   - where and how many: [Find], [FindAll], [Count], each with a Func variant
//   - where each value is: [Group]
//   - totals: [Sum], [Min], [Max], and [PrefixSums] for the sums of many windows
//   - comparing: [Equal], and [KeyOf] for a map's key or a search's state
//
// # Points and moves
//
//   - steps: [Up], [Left], [Right], [Down], [Point.TurnLeft], [Point.TurnRight]
//   - sets of moves: [Orthogonal], [Diagonal], [King], [Knight], [Hexagonal], [Box], [Diamond], [Disc]
//   - moves as letters: [UDLR], [NSEW], [Arrows], or another [Compass]
//   - distances: [Point.Manhattan], [Point.Chebyshev], [Point.Octile], [Point.Hex]
//   - geometry: [Line], [Bounds]
//
// # Sets of cells
//
//   - making one: [NewMask], [MaskOf], [Mask.Grown], [Mask.Shrunk]
//   - combining: [Mask.Or], [Mask.And], [Mask.AndNot], [Mask.Xor], [Mask.Not]
//   - its cells: [Mask.At], [Mask.All], [Mask.Count]
//
// # Goroutines
//
// Any number of goroutines may read a Grid or a Mask that none is changing.
// They may also write different cells of a Grid, but not of a Mask, whose
// cells share words. A [Reader] belongs to one goroutine at a time.
package grid
