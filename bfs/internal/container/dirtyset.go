package container

// dirtyBlock is the number of neighbouring elements that are cleared together.
const dirtyBlock = 32

// A DirtySet notes which parts of some arrays were written to, so that clearing them
// takes time in proportion to the writes. I is the type of an index.
type DirtySet[I int | int32] struct {
	isDirty []bool // by block
	blocks  []int32
}

// NewDirtySet returns a set for arrays of the given length.
func NewDirtySet[I int | int32](length int) DirtySet[I] {
	return DirtySet[I]{isDirty: make([]bool, length/dirtyBlock+1)}
}

// Mark notes a write at index i.
func (d *DirtySet[I]) Mark(i I) {
	if block := uint32(i) / dirtyBlock; !d.isDirty[block] {
		d.isDirty[block] = true
		d.blocks = append(d.blocks, int32(block))
	}
}

// Reset forgets the writes.
func (d *DirtySet[I]) Reset() {
	for _, block := range d.blocks {
		d.isDirty[block] = false
	}
	d.blocks = d.blocks[:0]
}

// ClearDirty zeroes the marked elements of s, and some around them.
func ClearDirty[I int | int32, E any](d *DirtySet[I], s []E) {
	for _, block := range d.blocks {
		rest := s[block*dirtyBlock:]
		clear(rest[:min(dirtyBlock, len(rest))])
	}
}
