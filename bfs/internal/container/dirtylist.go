package container

// A DirtyList notes which elements of some arrays were written to, so that clearing them
// takes time in proportion to the writes. The zero value is empty.
//
// It lists only a small share of the elements. After more writes than that, it is
// cheap enough to clear the whole arrays.
type DirtyList struct {
	Indexes []int32
	Full    bool // some writes are not in Indexes
}

// dirtyShare is the number of elements for each entry that a DirtyList may have.
const dirtyShare = 32

// Add notes a write at index i, in arrays of the given length.
func (d *DirtyList) Add(i int32, length int) {
	if len(d.Indexes)*dirtyShare < length {
		d.Indexes = append(d.Indexes, i)
	} else {
		d.Full = true
	}
}

// AddAll calls Add for each of some indexes.
func (d *DirtyList) AddAll(indexes []int32, length int) {
	for i := 0; i < len(indexes) && !d.Full; i++ {
		d.Add(indexes[i], length)
	}
}

// Reset forgets the writes.
func (d *DirtyList) Reset() {
	d.Indexes = d.Indexes[:0]
	d.Full = false
}

// ClearDirty sets to zero each element of s that was written to.
func ClearDirty[E any](d *DirtyList, s []E) {
	if d.Full {
		clear(s)
		return
	}
	var zero E
	for _, i := range d.Indexes {
		s[i] = zero
	}
}
