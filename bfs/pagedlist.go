package bfs

const pageSize = 512

// A pagedList is a list that grows by pages, so it never copies what it holds and
// wastes less than a page. Setting len to 0 empties it and keeps the pages.
type pagedList[E any] struct {
	pages []*[pageSize]E
	len   int
}

func (l *pagedList[E]) at(i int) *E { return &l.pages[uint(i)/pageSize][uint(i)%pageSize] }

// run returns up to n elements from i on, as far as their page goes.
func (l *pagedList[E]) run(i, n int) []E {
	rest := l.pages[i/pageSize][i%pageSize:]
	return rest[:min(n, len(rest))]
}

func (l *pagedList[E]) add(e E) {
	if l.len == len(l.pages)*pageSize {
		l.pages = append(l.pages, new([pageSize]E))
	}
	*l.at(l.len) = e
	l.len++
}
