package container

// dirtyBlock is the number of neighbouring elements that are cleared together.
const dirtyBlock = 32

// A DirtySet notes which parts of some arrays were written to, so that clearing them
// takes time in proportion to the writes.
type DirtySet struct {
	isDirty []bool // by block
	blocks  []int32
}

// NewDirtySet returns a set for arrays of the given length.
func NewDirtySet(length int) DirtySet {
	return DirtySet{isDirty: make([]bool, length/dirtyBlock+1)}
}

// Mark notes a write at index i.
func (d *DirtySet) Mark(i int32) {
	if block := uint32(i) / dirtyBlock; !d.isDirty[block] {
		d.isDirty[block] = true
		d.blocks = append(d.blocks, int32(block))
	}
}

// Reset forgets the writes.
func (d *DirtySet) Reset() {
	for _, block := range d.blocks {
		d.isDirty[block] = false
	}
	d.blocks = d.blocks[:0]
}

// ClearDirty zeroes the marked elements of s, and some around them.
func ClearDirty[E any](d *DirtySet, s []E) {
	for _, block := range d.blocks {
		rest := s[block*dirtyBlock:]
		clear(rest[:min(dirtyBlock, len(rest))])
	}
}
