package extraset

import (
	"math"
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// A mark tells which extras of one group have reached one cell.
type mark struct {
	visited uint32 // bit b stands for the extra 32*group + b
	latest  int32  // the position of its newest front, plus one
	linked  int32  // the same, among the fronts that have a link
}

// A key names a mark.
type key struct{ cell, group int32 }

// least returns the least of some extras of the group of k.
func (k key) least(extras uint32) int32 { return 32*k.group + int32(bits.TrailingZeros32(extras)) }

func (n node) key() key { return key{n.cell, n.extra >> 5} }

func (n node) bit() uint32 { return 1 << (n.extra & 31) }

// The first groups of a run are dense at once, up to these bounds. Any other group becomes
// dense when it has reached one cell in denseShare, which limits the memory for each state.
const (
	freeArrays = 32
	freeMarks  = 1 << 19
	denseShare = 16
)

// A markStore holds the marks: in an array for a dense group, and otherwise in a hash table.
type markStore struct {
	cells int
	// lowGroups is the number of groups for which a group and a cell together fit an id.
	// Only those may be dense.
	lowGroups int32
	arrays    [][]mark // by group and cell; nil for a sparse group

	pool [][]mark // every array made so far
	used int      // how many of them this run has taken

	keys    *container.HashIndex[key]
	entries container.PagedList[sparseEntry] // by the index in keys
	lists   []sparseList                     // by group
}

type sparseEntry struct {
	mark
	previous int32 // the entry before this one in the same group
}

// A sparseList links the entries of one group, so that they can move to an array.
type sparseList struct{ len, last int32 }

func newMarkStore(cells int) markStore {
	return markStore{cells: cells, lowGroups: int32(math.MaxInt32 / max(cells, 1)), keys: container.NewHashIndex[key]()}
}

// reset begins a run. The last one wrote only to the cells in dirty.
func (v *markStore) reset(dirty *container.DirtyList) {
	for _, array := range v.pool[:v.used] {
		container.ClearDirty(dirty, array)
	}
	v.used = 0
	v.arrays = v.arrays[:0]
	v.lists = v.lists[:0]
	v.keys.Reset()
	v.entries.Len = 0
}

func (v *markStore) addGroup() {
	var array []mark
	if v.used == 0 || v.used < min(freeArrays, freeMarks/v.cells) {
		array = v.takeArray()
	}
	container.Push(&v.arrays, array)
	container.Push(&v.lists, sparseList{})
}

func (v *markStore) takeArray() []mark {
	if v.used == len(v.pool) {
		v.pool = append(v.pool, make([]mark, v.cells))
	}
	v.used++
	return v.pool[v.used-1]
}

// find returns a mark, or nil if it was never made.
func (v *markStore) find(k key) *mark {
	if array := v.arrays[k.group]; array != nil {
		return &array[k.cell]
	}
	if entry, found := v.keys.Find(k); found {
		return &v.entries.At(entry).mark
	}
	return nil
}

// keyOf returns the key of the mark that has an id.
func (v *markStore) keyOf(id int32) key {
	switch cells := int32(v.cells); {
	case id < 0:
		return v.keys.Keys[^id]
	case id >= cells:
		return key{id % cells, id / cells}
	}
	return key{id, 0}
}

// at returns a mark, and makes it if it is new. It also returns its id, which is its key packed
// into 32 bits. If the key does not fit, the id is the complement of its index in the hash table.
func (v *markStore) at(k key) (m *mark, id int32) {
	id = k.group*int32(v.cells) + k.cell
	list := &v.lists[k.group]
	if v.arrays[k.group] == nil && int(list.len) > 2+v.cells/denseShare && k.group < v.lowGroups {
		v.makeDense(k.group)
	}
	if array := v.arrays[k.group]; array != nil {
		return &array[k.cell], id
	}
	entry, added := v.keys.Add(k)
	if added {
		v.entries.Add(sparseEntry{previous: list.last})
		list.last = int32(entry)
		list.len++
	}
	if k.group >= v.lowGroups {
		id = ^int32(entry)
	}
	return &v.entries.At(entry).mark, id
}

func (v *markStore) makeDense(group int32) {
	array := v.takeArray()
	entry := int(v.lists[group].last)
	for range v.lists[group].len {
		array[v.keys.Keys[entry].cell] = v.entries.At(entry).mark
		entry = int(v.entries.At(entry).previous)
	}
	v.arrays[group] = array
}
