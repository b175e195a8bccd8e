package container

const sparsePageSize = 64

// A SparseArray is an array without an end, in which only the pages that were used take
// memory. The zero value has only zero elements.
type SparseArray[E any] struct {
	pages []*[sparsePageSize]E // nil where no element was used
	used  []int32              // the numbers of the other pages
	free  []*[sparsePageSize]E
}

// At returns element i.
func (a *SparseArray[E]) At(i uint32) *E {
	page := int(i / sparsePageSize)
	if page >= len(a.pages) || a.pages[page] == nil {
		a.addPage(page)
	}
	return &a.pages[page][i%sparsePageSize]
}

// Get returns the value of element i, for which At must have been called. Unlike At, it is small
// enough to inline.
func (a *SparseArray[E]) Get(i uint32) E { return a.pages[i/sparsePageSize][i%sparsePageSize] }

// TrySet sets element i if its page has memory, and reports whether it has. It is small enough
// to inline.
func (a *SparseArray[E]) TrySet(i uint32, e E) bool {
	page := int(i / sparsePageSize)
	if page >= len(a.pages) || a.pages[page] == nil {
		return false
	}
	a.pages[page][i%sparsePageSize] = e
	return true
}

func (a *SparseArray[E]) addPage(page int) {
	if missing := page + 1 - len(a.pages); missing > 0 {
		Reserve(&a.pages, missing)
		a.pages = a.pages[:cap(a.pages)]
	}
	Push(&a.used, int32(page))
	if len(a.free) == 0 {
		Reserve(&a.free, len(a.used)) // so that Reset allocates nothing
		a.pages[page] = new([sparsePageSize]E)
		return
	}
	a.pages[page] = a.free[len(a.free)-1]
	a.free = a.free[:len(a.free)-1]
	clear(a.pages[page][:])
}

// Reset sets every element to zero, and keeps the memory.
func (a *SparseArray[E]) Reset() {
	for _, page := range a.used {
		a.free = append(a.free, a.pages[page])
		a.pages[page] = nil
	}
	a.used = a.used[:0]
}
