package wavefront

// The outer columns of a tile.
const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << 7
)

// The corners of a tile, whose cells have two neighbours in other tiles.
const corners = 0x8100000000000081

// offer adds to the layer being built those of some cells of tile i that are open and new.
// next has room for every tile, and n is its length so far, which offer returns updated.
// The cells that are also in shut are known to lead to no other tile.
func offer(tiles []tile, open []uint64, next []int32, n, i int, cells, shut uint64) int {
	t := &tiles[i]
	cells &= open[i] &^ t.seen
	if cells != 0 {
		next[n] = int32(i)
		if t.next == 0 {
			n++
		}
		t.next |= cells
		t.shut |= cells & shut
	}
	return n
}

func (w *Wave) expandStraight(fronts []front) {
	tiles := w.tiles
	open, next, n := w.mask.Words[:len(tiles)], w.next[:len(tiles)], len(w.next)
	for _, f := range fronts {
		i, c := f.tile, f.cells
		n = offer(tiles, open, next, n, i, c<<8|c>>8|c&^leftColumn>>1|c&^rightColumn<<1, 0)
		// In a corridor most steps stay within the tile.
		if c&^tiles[i].shut == 0 {
			continue
		}
		// Unless it is a corner, a cell that is entered from another tile only leads back there.
		n = offer(tiles, open, next, n, i-w.mask.Stride, c<<56, ^uint64(corners))
		n = offer(tiles, open, next, n, i-1, c&leftColumn<<7, ^uint64(corners))
		n = offer(tiles, open, next, n, i+1, c>>7&leftColumn, ^uint64(corners))
		n = offer(tiles, open, next, n, i+w.mask.Stride, c>>56, ^uint64(corners))
	}
	w.next = w.next[:n]
}

// exits returns the cells of tile i that are a step from an open cell of another tile.
func (w *Wave) exits(i int) uint64 {
	open, stride := w.mask.Words, w.mask.Stride
	return open[i-stride]>>56 | open[i+stride]<<56 | open[i-1]>>7&leftColumn | open[i+1]&leftColumn<<7
}

func (w *Wave) expandAny(fronts []front) {
	tiles, stride := w.tiles, w.mask.Stride
	open, next, n := w.mask.Words[:len(tiles)], w.next[:len(tiles)], len(w.next)
	for _, f := range fronts {
		i, c := f.tile, f.cells
		// The cells that a diagonal move may leave, by each of its two directions.
		north, south, west, east := c, c, c, c
		if w.NoCornerCutting {
			north &= open[i]<<8 | open[i-stride]>>56
			south &= open[i]>>8 | open[i+stride]<<56
			west &= open[i]&^rightColumn<<1 | open[i-1]>>7&leftColumn
			east &= open[i]&^leftColumn>>1 | open[i+1]&leftColumn<<7
		}
		up := sideways(&w.enabled[0], north&west, c, north&east)
		level := sideways(&w.enabled[1], c, 0, c)
		down := sideways(&w.enabled[2], south&west, c, south&east)
		n = offer(tiles, open, next, n, i-stride-1, up.left<<56, 0)
		n = offer(tiles, open, next, n, i-stride, up.same<<56, 0)
		n = offer(tiles, open, next, n, i-stride+1, up.right<<56, 0)
		n = offer(tiles, open, next, n, i-1, up.left>>8|level.left|down.left<<8, 0)
		n = offer(tiles, open, next, n, i, up.same>>8|level.same|down.same<<8, 0)
		n = offer(tiles, open, next, n, i+1, up.right>>8|level.right|down.right<<8, 0)
		n = offer(tiles, open, next, n, i+stride-1, down.left>>56, 0)
		n = offer(tiles, open, next, n, i+stride, down.same>>56, 0)
		n = offer(tiles, open, next, n, i+stride+1, down.right>>56, 0)
	}
	w.next = w.next[:n]
}

// A strip holds cells of a tile and of the two beside it.
type strip struct{ left, same, right uint64 }

// sideways moves some cells a column west, leaves some, and moves some a column east,
// as far as each of the three is enabled.
func sideways(enabled *[3]uint64, west, stay, east uint64) strip {
	west &= enabled[0]
	east &= enabled[2]
	return strip{
		left:  west & leftColumn << 7,
		same:  west&^leftColumn>>1 | stay&enabled[1] | east&^rightColumn<<1,
		right: east >> 7 & leftColumn,
	}
}
