package container

const sparsePageSize = 64

// A SparseArray is an array without an end, in which only the pages that were used take
// memory. In the zero value, every element is zero.
type SparseArray[E any] []*[sparsePageSize]E

// At returns element i.
func (a *SparseArray[E]) At(i uint32) *E {
	page := int(i / sparsePageSize)
	if page >= len(*a) {
		Reserve((*[]*[sparsePageSize]E)(a), page+1-len(*a))
		*a = (*a)[:cap(*a)]
	}
	if (*a)[page] == nil {
		(*a)[page] = new([sparsePageSize]E)
	}
	return &(*a)[page][i%sparsePageSize]
}

// Get returns the value of element i, for which At must have been called. Unlike At, it is small
// enough to inline.
func (a SparseArray[E]) Get(i uint32) E { return a[i/sparsePageSize][i%sparsePageSize] }
