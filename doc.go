// Package gridkit is the root of a library of grid algorithms. It has no code of
// its own; import the packages below it.
//
//   - [github.com/gridkit/gridkit/grid] holds rectangles of cells and reads
//     them from text. Begin here.
//   - [github.com/gridkit/gridkit/bfs] finds shortest paths, through cells
//     or through states of your own, with or without costs.
//   - [github.com/gridkit/gridkit/sim] floods, fills, rotates, finds regions
//     and what is in sight, and lets pieces fall.
//   - [github.com/gridkit/gridkit/combin] enumerates, counts and ranks the
//     ways to choose k of n.
//   - [github.com/gridkit/gridkit/grid/render] draws grids for the terminal,
//     as PNG and as animated GIF.
//   - [github.com/gridkit/gridkit/problems] solves five judge problems with
//     the packages above.
//
// The folder examples has whole programs, and the command
// [github.com/gridkit/gridkit/cmd/gridbundle] folds a program and the
// library into one file for a judge.
package gridkit
