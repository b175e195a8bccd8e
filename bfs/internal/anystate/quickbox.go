package anystate

// A quickBox is a box for the most common states, which are up to four fields in an int each. It has
// no loop over the axes, and the compiler drops the half that a smaller state does not need. That
// halves the work of a move.
type quickBox struct {
	first, second axisPair
	// off is 0 only while the code of a state is its key in this box. Callers OR it into the
	// excess, so that one test covers both.
	off uint
}

// An axisPair is two axes, or fewer. One that is missing has only the value 0.
type axisPair [2]axis

// set makes q a copy of the box of a numbering, if that is possible.
func (q *quickBox) set(f form, b *box) {
	*q = quickBox{off: 1}
	if f == boxed && b.isQuick {
		q.off = 0
		copy(q.first[:], b.axes)
		copy(q.second[:], b.axes[min(len(b.axes), 2):])
	}
}

// key returns the part of a key that two fields make. The excess is 0 if both are in range.
func (p *axisPair) key(a, b int) (key uint32, excess uint) {
	x, y := uint(a-p[0].low), uint(b-p[1].low)
	excess = x&p[0].outside | y&p[1].outside
	return uint32(uint64(x&p[0].mask)*p[0].stride + uint64(y&p[1].mask)*p[1].stride), excess
}
