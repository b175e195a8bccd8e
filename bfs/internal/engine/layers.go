package engine

import "github.com/gridkit/gridkit/bfs/internal/container"

// Layers tells where the complete layers lie in a record, and their distances.
// Layers are counted from 0.
type Layers struct {
	First int // the least cost of a start, which is the distance of layer 0
	Last  int // the distance of the last layer, or math.MinInt if there is none

	bounds []int32 // by layer: its first position; and then the end of the last layer
	dists  []int   // by layer; empty as long as each distance is one more than the last
}

// addDist notes the distance of a new layer, once the distances have a gap.
func (l *Layers) addDist(dist int) {
	for len(l.dists) < l.Len() {
		container.Push(&l.dists, l.First+len(l.dists))
	}
	container.Push(&l.dists, dist)
}

// Len returns the number of layers.
func (l *Layers) Len() int { return len(l.bounds) - 1 }

// Items returns the number of items in all the layers.
func (l *Layers) Items() int { return int(l.bounds[len(l.bounds)-1]) }

// Span returns the first position of a layer, and the position after its last.
func (l *Layers) Span(layer int) (lo, hi int) { return int(l.bounds[layer]), int(l.bounds[layer+1]) }

// DistOf returns the distance of a layer, or false if it is not complete.
func (l *Layers) DistOf(layer int) (int, bool) {
	if layer < len(l.dists) {
		return l.dists[layer], true
	}
	return l.First + layer, layer < l.Len()
}

// DistAt returns the distance of the item at a position, or false if its layer is not complete.
func (l *Layers) DistAt(position int) (int, bool) { return l.DistOf(l.LayerAt(position)) }

// LayerAt returns the layer of the item at a position, or Len if that layer is not complete.
func (l *Layers) LayerAt(position int) int {
	// This is a binary search without a branch, which a processor could not predict.
	layer := 0
	for n := len(l.bounds); n > 1; n -= n / 2 {
		layer += n / 2 & -OneIf(int(l.bounds[layer+n/2]) <= position)
	}
	return layer
}
