package container

// The helpers in this file are written for the inner loops, into which they inline.

// Reserve makes room in *s for n more elements. It doubles, where append would copy a
// large slice four times as often. Working in place spares the usual call from storing
// the slice's pointer, with its write barrier.
func Reserve[E any](s *[]E, n int) {
	if cap(*s)-len(*s) < n {
		*s = append(make([]E, 0, max(2*cap(*s)+n, 64)), *s...)
	}
}

// Push appends v to *s, and grows it as Reserve does.
func Push[E any](s *[]E, v E) {
	if len(*s) == cap(*s) {
		*s = append(make([]E, 0, max(2*len(*s), 16)), *s...)
	}
	*s = append(*s, v)
}

// resize returns n elements of *s, whatever they hold, and makes room if need be.
func resize[E any](s *[]E, n int) []E {
	if cap(*s) < n {
		*s = make([]E, max(2*n, 64))
	}
	return (*s)[:n]
}
