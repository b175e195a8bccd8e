package extraset

import (
	"math"
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// A set is some of the extras of one group: bit b stands for the extra 32*group + b.
type set struct {
	bits  uint32
	group int32
}

// setOf returns the set of one extra.
func setOf(extra int32) set { return set{1 << (uint32(extra) % 32), int32(uint32(extra) / 32)} }

// least returns the least extra of a set that is not empty.
func (s set) least() int32 { return 32*s.group + int32(bits.TrailingZeros32(s.bits)) }

// A mark tells which extras of one group have reached one cell.
type mark struct {
	visited uint32
	pending uint32 // those of visited that belong to the new layer
	latest  int32  // the position of their newest front that was linked, plus one
}

// A key names a mark.
type key struct{ cell, group int32 }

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

// idOf packs a key into 32 bits. A key that does not fit is known by its entry.
func (v *markStore) idOf(k key, entry int32) int32 {
	if k.group < v.lowGroups {
		return k.group*int32(v.cells) + k.cell
	}
	return ^entry
}

// keyOf is the inverse of idOf.
func (v *markStore) keyOf(id int32) key {
	switch cells := int32(v.cells); {
	case id < 0:
		return v.keys.Keys[^id]
	case id >= cells:
		return key{id % cells, id / cells}
	}
	return key{id, 0}
}

// noEntry is the entry of a mark that was never hashed.
const noEntry = -1

// at returns a mark. Its entry matters only if the group is sparse.
func (v *markStore) at(k key, entry int32) *mark {
	if array := v.arrays[k.group]; array != nil {
		return &array[k.cell]
	}
	return &v.entries.At(int(entry)).mark
}

// addEntries makes sure that some keys have entries, and appends those.
func (v *markStore) addEntries(entries []int32, keys []key) []int32 {
	entries = v.keys.AddAll(entries, keys)
	for _, k := range v.keys.Keys[v.entries.Len:] {
		list := &v.lists[k.group]
		v.entries.Add(sparseEntry{previous: list.last})
		list.last = int32(v.entries.Len - 1)
		list.len++
		if int(list.len) > 2+v.cells/denseShare && v.arrays[k.group] == nil && k.group < v.lowGroups {
			v.makeDense(k.group)
		}
	}
	return entries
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
