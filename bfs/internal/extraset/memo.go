package extraset

import "github.com/gridkit/gridkit/bfs/internal/container"

// An Image is what a step makes of a set of extras. Its zero value stands for "not known".
type Image struct {
	Near  uint32 // the extras that stay in the set's group
	Reach Reach
	Far   Set // the others, which must be of one group
}

// A Reach tells which parts of an image count.
type Reach uint32

// The reaches of an image.
const (
	Unknown Reach = iota
	OnlyNear
	NearAndFar
)

// Add puts more extras in the image of a set of a group. It reports false if they are of a third group.
func (m *Image) Add(s Set, group int32) bool {
	switch {
	case s.Group == group:
		m.Near |= s.Bits
	case m.Reach == OnlyNear || s.Group == m.Far.Group:
		m.Far = Set{m.Far.Bits | s.Bits, s.Group}
		m.Reach = NearAndFar
	default:
		return false
	}
	return true
}

// A Memo holds a row of images for each set that it is asked about. It forgets them all
// when it is full.
type Memo struct {
	sets   container.HashIndex[Set]
	images []Image
	width  int

	last    Set // neighbours in a layer tend to have the same
	lastRow []Image
}

// maxImages bounds a memo at about a megabyte.
const maxImages = 1 << 16

// Reset empties the memo, and gives its rows a width.
func (m *Memo) Reset(width int) {
	m.sets.Reset()
	m.images = m.images[:0]
	m.width = width
	m.last = Set{}
}

// Width returns the length of a row.
func (m *Memo) Width() int { return m.width }

// Row returns the images of a set, which has bits, by step. It is valid until the next call.
func (m *Memo) Row(s Set) []Image {
	if s != m.last {
		m.find(s)
	}
	return m.lastRow
}

func (m *Memo) find(s Set) {
	if len(m.images) > maxImages {
		m.Reset(m.width)
	}
	n, added := m.sets.Add(s)
	if added {
		container.Reserve(&m.images, m.width)
		m.images = m.images[:len(m.images)+m.width]
		clear(m.images[n*m.width:])
	}
	m.last = s
	m.lastRow = m.images[n*m.width:][:m.width]
}
