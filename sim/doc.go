// Package sim is a toolkit for simulations on grids: the operations that puzzle
// statements and board games are made of.
//
// Begin with what the statement asks for:
//
//   - spreading: [Flood], [Fill], [Cutoffs]
//   - connected areas: [Regions] and its variants, [Labels], [Region.Sides]
//   - sight: [Visible]
//   - match-three games: [ClearGroups], [Clearable], [Fall], [Refill]
//   - turning: [Rotate], [ShiftRing], [Spiral]
//   - rounds: [Step], and for a billion of them [Repeat], [Iterate], [Cycle]
//
// Flood and Fill follow each move in its own direction only; regions and groups are
// connected by a move both ways. For the usual sets of moves that is the same.
//
// The tools work in place, and on a part of a grid if given a window of it. None
// recurses, so a grid of any size is safe.
//
// # Goroutines
//
// The functions may run concurrently, provided that none changes a grid or mask
// that another is using.
package sim
