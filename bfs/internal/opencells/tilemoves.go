package opencells

// This file makes the moves of a tileEngine.

// The bits of the cells on the edges of a tile.
const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << 7
	corners     = 0x8100000000000081
)

// visit adds to the new layer those of the given cells of tile i that are open and not
// visited. next[:n] lists the tiles of the fronts so far, and visit returns the new n.
// The cells that are also in inner become inner cells of the tile.
func visit(tiles []tile, open []uint64, next []int32, n, i int, cells, inner uint64) int {
	t := &tiles[i]
	cells &= open[i] &^ t.visited
	if cells != 0 {
		next[n] = int32(i)
		if t.next == 0 {
			n++
		}
		t.next |= cells
		t.inner |= cells & inner
	}
	return n
}

// expandOrthogonal is a faster expandAny for the four orthogonal moves.
func (e *tileEngine) expandOrthogonal(lo, hi int) {
	tiles := e.tiles
	open, next, n := e.mask.Words[:len(tiles)], e.frontTiles[:cap(e.frontTiles)], len(e.frontTiles)
	for f, c := range e.frontCells[lo:hi] {
		i := int(next[lo+f])
		n = visit(tiles, open, next, n, i, c<<8|c>>8|c&^leftColumn>>1|c&^rightColumn<<1, 0)
		if c&^tiles[i].inner == 0 {
			continue // no step leaves the tile, as is common in a corridor
		}
		// A cell that is entered from another tile can only step back to that tile, unless it is a corner.
		const entered = ^uint64(corners)
		n = visit(tiles, open, next, n, i-e.mask.Stride, c<<56, entered)
		n = visit(tiles, open, next, n, i-1, c&leftColumn<<7, entered)
		n = visit(tiles, open, next, n, i+1, c>>7&leftColumn, entered)
		n = visit(tiles, open, next, n, i+e.mask.Stride, c>>56, entered)
	}
	e.frontTiles = e.frontTiles[:n]
}

// exits returns the cells of tile i that are one step from an open cell of another tile.
func (e *tileEngine) exits(i int) uint64 {
	open, stride := e.mask.Words, e.mask.Stride
	return open[i-stride]>>56 | open[i+stride]<<56 | open[i-1]>>7&leftColumn | open[i+1]&leftColumn<<7
}

// expandAny adds to the new layer the cells that are one allowed move from some fronts.
func (e *tileEngine) expandAny(lo, hi int) {
	if e.NoCornerCutting && e.sides == nil {
		e.sides = make([][4]uint64, len(e.tiles))
	}
	tiles, stride := e.tiles, e.mask.Stride
	open, next, n := e.mask.Words[:len(tiles)], e.frontTiles[:cap(e.frontTiles)], len(e.frontTiles)
	for f, c := range e.frontCells[lo:hi] {
		i := int(next[lo+f])
		// A diagonal move to the north-west, say, may begin at the cells of north&west.
		north, south, west, east := c, c, c, c
		if e.NoCornerCutting {
			north &= open[i]<<8 | open[i-stride]>>56
			south &= open[i]>>8 | open[i+stride]<<56
			west &= open[i]&^rightColumn<<1 | open[i-1]>>7&leftColumn
			east &= open[i]&^leftColumn>>1 | open[i+1]&leftColumn<<7
			sides := &e.sides[i]
			sides[0] |= north
			sides[1] |= west
			sides[2] |= east
			sides[3] |= south
		}
		up := sideways(&e.allowed[0], north&west, c, north&east)
		flat := sideways(&e.allowed[1], c, 0, c)
		down := sideways(&e.allowed[2], south&west, c, south&east)
		n = visit(tiles, open, next, n, i-stride-1, up.left<<56, 0)
		n = visit(tiles, open, next, n, i-stride, up.same<<56, 0)
		n = visit(tiles, open, next, n, i-stride+1, up.right<<56, 0)
		n = visit(tiles, open, next, n, i-1, up.left>>8|flat.left|down.left<<8, 0)
		n = visit(tiles, open, next, n, i, up.same>>8|flat.same|down.same<<8, 0)
		n = visit(tiles, open, next, n, i+1, up.right>>8|flat.right|down.right<<8, 0)
		n = visit(tiles, open, next, n, i+stride-1, down.left>>56, 0)
		n = visit(tiles, open, next, n, i+stride, down.same>>56, 0)
		n = visit(tiles, open, next, n, i+stride+1, down.right>>56, 0)
	}
	e.frontTiles = e.frontTiles[:n]
}

// A strip holds cells of a tile, and of the tiles to its left and right.
type strip struct{ left, same, right uint64 }

// sideways moves the cells of west one column left, keeps those of stay, and moves those
// of east one column right. It drops the cells whose move is not allowed.
func sideways(allowed *[3]uint64, west, stay, east uint64) strip {
	west &= allowed[0]
	east &= allowed[2]
	return strip{
		left:  west & leftColumn << 7,
		same:  west&^leftColumn>>1 | stay&allowed[1] | east&^rightColumn<<1,
		right: east >> 7 & leftColumn,
	}
}
