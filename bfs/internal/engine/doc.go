// Package engine defines what stands behind a bfs.Search, and holds the parts that all
// engines share: the layers of a run, the loop that builds them, limits and costs.
//
// A state is a node of the graph that is searched, and a move is an edge. A layer is the
// set of states at one distance from the starts. A run is one search from some starts, and
// its record is the list of the states that it has found, nearest first.
// Every engine is a faster form of this plain search:
//
//	record := []S{start}
//	dist := map[S]int{start: 0}
//	parent := map[S]S{}
//	for i := 0; i < len(record); i++ {
//		s := record[i]
//		next(s, dist[s], func(t S) {
//			if _, visited := dist[t]; !visited {
//				dist[t] = dist[s] + 1
//				parent[t] = s
//				record = append(record, t)
//			}
//		})
//	}
//
// An [Engine] holds the three variables, and has the body of the loop. A [Run] is the loop. It
// cuts the record into [Layers], checks the limits, and lets each start in at its distance.
// Nothing is taken out of a record, so no query has to search anything twice.
//
// Where moves have costs, a state waits in a priority queue before it enters the record, as
// in Dijkstra's algorithm.
//
// Read engine.go first, and then run.go.
package engine
