// Package extraset stores the states of a search in which a walker carries an extra.
// Extras are numbered, and the 32 of a group share a word, so that all the extras that
// reach a place together cost as much as one.
package extraset

import "github.com/gridkit/gridkit/bfs/internal/container"

// A Set is some of the extras of one group: bit b stands for extra 32*Group + b.
type Set struct {
	Bits  uint32
	Group int32
}

// Of returns the set of one extra.
func Of(extra int) Set { return Set{1 << (uint(extra) % 32), int32(extra / 32)} }

// A Site is a place, as the extras of one group see it.
type Site struct{ Place, Group int32 }

// A Record tells which extras have reached a site.
type Record struct {
	Seen    uint32
	Pending uint32 // those of Seen that belong to the layer being built
	Latest  int32  // the site's last entry in the Log, or 0
}

// The first groups of a run get an array at once, up to these bounds. Any other earns
// one by reaching a share of the places, which bounds the memory for each state.
const (
	freeArrays       = 32
	freeRecords      = 1 << 19
	placesEarnedEach = 16
)

// Visited finds the record of a site: in the array of its group if that has one, and
// otherwise in a hash index.
type Visited struct {
	Places int
	Arrays [][]Record // by group and place; nil for a group without one

	pool [][]Record // every array made so far
	used int        // how many of them this run has taken

	sparse  container.HashIndex[Site]
	entries []sparseEntry // in the order of sparse
	lists   []sparseList  // by group
}

type sparseEntry struct {
	Record
	previous int32 // the entry before this one in the same group
}

type sparseList struct{ len, last int32 }

// Reset begins a run. The last one wrote only to the places in written.
func (v *Visited) Reset(written *container.DirtySet[int32]) {
	for _, array := range v.pool[:v.used] {
		container.ClearDirty(written, array)
	}
	v.used = 0
	v.Arrays = v.Arrays[:0]
	v.lists = v.lists[:0]
	if len(v.entries) > 0 {
		v.sparse.Reset()
		v.entries = v.entries[:0]
	}
}

// AddGroup makes room for 32 more extras.
func (v *Visited) AddGroup() {
	var array []Record
	if v.used == 0 || v.used < min(freeArrays, freeRecords/v.Places) {
		array = v.takeArray()
	}
	v.Arrays = append(v.Arrays, array)
	v.lists = append(v.lists, sparseList{})
}

func (v *Visited) takeArray() []Record {
	if v.used == len(v.pool) {
		v.pool = append(v.pool, make([]Record, v.Places))
	}
	v.used++
	return v.pool[v.used-1]
}

// Find returns a copy of a site's record.
func (v *Visited) Find(s Site) Record {
	if array := v.Arrays[s.Group]; array != nil {
		return array[s.Place]
	}
	if len(v.entries) > 0 {
		if i, found := v.sparse.Find(s); found {
			return v.entries[i].Record
		}
	}
	return Record{}
}

// At returns a site's record, which is valid until the next call.
func (v *Visited) At(s Site) *Record {
	if array := v.Arrays[s.Group]; array != nil {
		return &array[s.Place]
	}
	return v.sparseAt(s)
}

func (v *Visited) sparseAt(s Site) *Record {
	if v.entries == nil {
		v.sparse.Reset()
	}
	i, added := v.sparse.Add(s)
	if !added {
		return &v.entries[i].Record
	}
	list := &v.lists[s.Group]
	container.Push(&v.entries, sparseEntry{previous: list.last})
	list.last = int32(i)
	list.len++
	if int(list.len) <= 2+v.Places/placesEarnedEach {
		return &v.entries[i].Record
	}
	array := v.takeArray()
	for range list.len {
		array[v.sparse.Keys[i].Place] = v.entries[i].Record
		i = int(v.entries[i].previous)
	}
	v.Arrays[s.Group] = array
	return &array[s.Place]
}
