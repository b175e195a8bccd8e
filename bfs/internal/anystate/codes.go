package anystate

import "github.com/gridkit/gridkit/bfs/internal/container"

// A form is a way to give codes to states.
type form uint8

const (
	boxed  form = iota // the code of a state is its key in the box
	packed             // the keys are hashed, and numbered as they come
	plain              // the states themselves are hashed, and numbered as they come
	listed             // a state gets a new number each time; the user's index tells which are equal
)

// A numbering maps states to codes, and back.
type numbering[S comparable] struct {
	form   form
	box    box
	quick  quickBox
	keys   *container.HashIndex[uint64] // if packed
	hashed *container.HashIndex[S]      // if plain
	list   container.PagedList[S]       // if listed
}

// hashedLen returns the number of states that were hashed.
func (n *numbering[S]) hashedLen() int {
	switch n.form {
	case packed:
		return len(n.keys.Keys)
	case plain:
		return len(n.hashed.Keys)
	}
	return 0
}

// forget takes back the codes that were given in order.
func (n *numbering[S]) forget() {
	switch n.form {
	case packed:
		n.keys.Reset()
	case plain:
		n.hashed.Reset()
	}
	n.list.Len = 0
}

// find returns the code of a state, if it has one. The form must not be listed.
func (n *numbering[S]) find(s *S) (code uint32, ok bool) {
	if n.form == plain {
		i, found := n.hashed.Find(*s)
		return uint32(i), found
	}
	key, inside := n.box.key(container.Bytes(s))
	if !inside || n.form == boxed {
		return uint32(key), inside
	}
	i, found := n.keys.Find(key)
	return uint32(i), found
}

// add returns the code of a state, and gives it one if it is new. It reports false if the state
// is outside the box.
func (n *numbering[S]) add(s *S) (code uint32, ok bool) {
	switch n.form {
	case listed:
		n.list.Add(*s)
		return uint32(n.list.Len - 1), true
	case plain:
		i, _ := n.hashed.Add(*s)
		return uint32(i), true
	}
	key, inside := n.box.key(container.Bytes(s))
	if !inside || n.form == boxed {
		return uint32(key), inside
	}
	i, _ := n.keys.Add(key)
	return uint32(i), true
}

// state returns the state that has a code.
func (n *numbering[S]) state(code uint32) (s S) {
	switch {
	case n.quick.off == 0:
		container.SetInt(&s, 0, n.quick.first[0].valueIn(uint64(code)))
		container.SetInt(&s, 1, n.quick.first[1].valueIn(uint64(code)))
		container.SetInt(&s, 2, n.quick.second[0].valueIn(uint64(code)))
		container.SetInt(&s, 3, n.quick.second[1].valueIn(uint64(code)))
	case n.form == plain:
		return n.hashed.Keys[code]
	case n.form == listed:
		return *n.list.At(int(code))
	case n.form == packed:
		n.box.unpack(container.Bytes(&s), n.keys.Keys[code])
	default:
		n.box.unpack(container.Bytes(&s), uint64(code))
	}
	return s
}
