// Package terrain is Dijkstra's algorithm on the cells of a grid, for Terrain and TerrainFunc.
//
// A cell is queued once some path to it is known, and settled once no shorter path can exist.
// Then it enters the record. To relax a move is to check whether it gives its end a shorter path,
// and if so to queue that cell again. The older entry in the queue is then stale.
//
// The hot loops avoid calls, which would push their variables out of the registers. For the same
// reason claim and endsFrom are not inlined. Those two also have no branch on the labels.
//
// Read labels.go first, and then dijkstra.go. That leaves the relaxing to the two engines:
// table.go for Terrain, with entrycost.go and corners.go, and func.go for TerrainFunc.
package terrain
