package grid

// Group returns the cells of each value in g, in reading order, whether or not they
// touch. The map and its slices are the caller's. Group takes linear time and memory.
//
// Values are compared with ==, so each NaN gets an entry of its own, which only a loop
// over the map can find.
func Group[T comparable](g *Grid[T]) map[T][]Point {
	groups := map[T][]Point{}
	for p, v := range g.All() {
		groups[v] = append(groups[v], p)
	}
	return groups
}
