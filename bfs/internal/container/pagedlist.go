package container

const pageSize = 128

// A PagedList is a list that grows by pages, so it never copies what it holds and
// wastes less than a page. Setting Len to 0 empties it and keeps the pages.
type PagedList[E any] struct {
	pages []*[pageSize]E
	Len   int
}

// At returns element i.
func (l *PagedList[E]) At(i int) *E { return &l.pages[uint(i)/pageSize][uint(i)%pageSize] }

// Run returns up to n elements from i on, as far as their page goes.
func (l *PagedList[E]) Run(i, n int) []E {
	rest := l.pages[i/pageSize][i%pageSize:]
	return rest[:min(n, len(rest))]
}

// Add appends e.
func (l *PagedList[E]) Add(e E) {
	if l.Len == len(l.pages)*pageSize {
		l.pages = append(l.pages, new([pageSize]E))
	}
	*l.At(l.Len) = e
	l.Len++
}

// PagedListOf returns a list of n zero values, and the same memory as a slice.
func PagedListOf[E any](n int) (PagedList[E], []E) {
	l := PagedList[E]{pages: make([]*[pageSize]E, n/pageSize+1), Len: n}
	all := make([]E, n+pageSize)
	for i := range l.pages {
		l.pages[i] = (*[pageSize]E)(all[i*pageSize:])
	}
	return l, all[:n]
}
