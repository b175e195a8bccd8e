package container

const sparsePageSize = 64

// A SparseArray is an array without an end, in which only the pages that were used take
// memory. In the zero value, every element is zero.
type SparseArray[E any] []*[sparsePageSize]E

// At returns element i.
func (a *SparseArray[E]) At(i uint32) *E {
	if e := a.Find(i); e != nil {
		return e
	}
	if missing := int(i/sparsePageSize) + 1 - len(*a); missing > 0 {
		*a = append(*a, make(SparseArray[E], missing)...)
	}
	(*a)[i/sparsePageSize] = new([sparsePageSize]E)
	return a.Find(i)
}

// Find is like At, but returns nil if the page has no memory yet. It is small enough to inline.
func (a SparseArray[E]) Find(i uint32) *E {
	if int(i/sparsePageSize) < len(a) {
		if page := a[i/sparsePageSize]; page != nil {
			return &page[i%sparsePageSize]
		}
	}
	return nil
}
