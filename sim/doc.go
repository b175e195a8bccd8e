// Package sim is a toolkit for simulations on grids: the operations that puzzle
// statements and board games are made of.
//
// Begin with what the statement asks for:
//
//   - spreading: [Flood], [Fill]
//   - what one wall would cut: [Separators] between two cells, [Cutoffs] from a flood
//   - connected areas: [Regions] and its variants, [Labels], [Components], [Region.Sides]
//   - the distance to the nearest wall: [SquaredDistances]
//   - sight: [Visible]
//   - walking in straight lines: [Unobstructed], [Smooth]
//   - match-three games: [ClearGroups], [Clearable], [Fall], [Refill]
//   - turning: [Rotate], [ShiftRing], [Spiral]
//   - rounds: [Step], and for a billion of them [Repeat], [Iterate], [Cycle]
//
// Flood and Fill follow each move in its own direction only. In regions, components and
// groups, a move connects two cells in both directions. For the usual sets of moves that
// is the same.
//
// The tools that change a grid do so in place. To work on a part of a grid, pass a window
// of it. No tool recurses, so a grid of any size is safe.
//
// # NaN
//
// Cells and states are compared with ==, and a floating-point NaN is not equal to anything,
// not even to itself. So:
//
//   - A NaN joins no other cell. [Regions] makes it a region of one cell, [ClearGroups]
//     sees a group of one, and [Fill] paints it only if it begins there.
//   - A NaN cannot serve as a hole, a wildcard or a fixed value, because no cell matches it.
//   - [Step] counts a NaN as changed in every round.
//   - A state that holds a NaN never repeats. [Repeat] and [Iterate] then run every round,
//     and [Cycle] does not return.
//
// Use another value for "no data", or pass your own test to [RegionsOf] or [RegionsFunc].
//
// # Goroutines
//
// The functions may run concurrently, provided that none changes a grid or mask
// that another is using.
package sim
