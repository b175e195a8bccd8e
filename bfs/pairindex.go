package bfs

import "github.com/gridkit/gridkit/bfs/internal/container"

// A pair is a state of an augmented search: a place, and the number of an extra.
type pair struct{ place, extra int32 }

// A plane is the arrays that make the states of one extra fast.
type plane struct {
	marks     []container.Epoch // by place
	answers   []answer          // by kind and move
	remembers bool              // or else answers is shared, and stays blank
}

// The first extras of a run get a plane at once, up to these bounds. Any other
// earns one by reaching a share of the board, which bounds the memory per state.
// On a small board an earned plane keeps no answers, which would dwarf its marks.
const (
	freePlanes       = 256
	freePlaneWords   = 2 << 20
	placesEarnedEach = 64
)

// pairIndex finds the numbers of pairs: in the plane of their extra if it has one,
// and otherwise in a table.
type pairIndex struct {
	extras []extraStore
	base   container.Epoch

	pool   []*plane // every plane made so far
	used   int      // how many of them this run has taken
	places int
	none   plane // that of an extra without one: no marks, and no answers ever

	sparse  container.HashIndex[pair]
	entries []sparseEntry // in the order of sparse
}

type extraStore struct {
	*plane
	count, last int32 // of its entries in the table
}

type sparseEntry struct {
	number   int32
	previous int32 // the entry before this one with the same extra
}

func (p *pairIndex) init(places, answers int) {
	p.places, p.none.answers = places, make([]answer, answers)
}

func (p *pairIndex) reset(used int) {
	if p.base.Renew(used) {
		for _, old := range p.pool {
			clear(old.marks)
		}
	}
	p.extras, p.entries, p.used = p.extras[:0], p.entries[:0], 0
	p.sparse.Reset()
}

// nextIsFree reports whether the next plane of this run needs no earning.
func (p *pairIndex) nextIsFree() bool {
	return p.used == 0 || p.used < min(freePlanes, freePlaneWords/(p.places+len(p.none.answers)))
}

func (p *pairIndex) addExtra() {
	store := extraStore{plane: &p.none}
	if p.nextIsFree() {
		store.plane = p.take()
	}
	container.Push(&p.extras, store)
}

func (p *pairIndex) take() *plane {
	if p.used == len(p.pool) {
		fresh := &plane{marks: make([]container.Epoch, p.places), answers: p.none.answers}
		if p.nextIsFree() || p.places >= len(p.none.answers) {
			fresh.answers, fresh.remembers = make([]answer, len(p.none.answers)), true
		}
		p.pool = append(p.pool, fresh)
	}
	taken := p.pool[p.used]
	if p.used++; taken.remembers {
		clear(taken.answers)
	}
	return taken
}

func (p *pairIndex) find(state pair) (number int, found bool) {
	if store := p.extras[state.extra]; store.plane != &p.none {
		return p.base.Number(store.marks[state.place])
	}
	if i, found := p.sparse.Find(state); found {
		return int(p.entries[i].number), true
	}
	return 0, false
}

// add gives a state its number, unless it has one.
func (p *pairIndex) add(state pair, number int) (added bool) {
	store := &p.extras[state.extra]
	if store.plane != &p.none {
		if added = store.marks[state.place] < p.base; added {
			store.marks[state.place] = p.base.Mark(number)
		}
		return added
	}
	i, added := p.sparse.Add(state)
	if !added {
		return false
	}
	container.Push(&p.entries, sparseEntry{int32(number), store.last})
	store.count, store.last = store.count+1, int32(i)
	if int(store.count) > 2+p.places/placesEarnedEach {
		store.plane = p.take()
		for range store.count {
			store.marks[p.sparse.Keys[i].place] = p.base.Mark(int(p.entries[i].number))
			i = int(p.entries[i].previous)
		}
	}
	return true
}
