package container

import "reflect"

// A StateIndex numbers values in the order in which they are added, as a HashIndex does.
// If they are made of integers and bools it learns their ranges, and takes one of three forms:
//
//   - plain: it hashes the values.
//   - sparse: it packs each into a word, and hashes the words.
//   - dense: it packs each into a word that is also an index into an array.
//
// A value outside the packed ranges is a stray, and is hashed as it is. The form changes
// only at a review, which comes after enough hashing to pay for it.
type StateIndex[K comparable] struct {
	plain    HashIndex[K] // every value, or with a packing the strays
	packing  packing      // a stray's word is outside plus its number in plain
	sparse   HashIndex[uint64]
	wordwise *[maxWords]digit // packing again, if it is wordwise

	slots        []int32 // by index: a number plus one; nil unless dense
	words        PagedList[uint64]
	strayNumbers []int32

	fields   []field
	studied  bool // fields is set
	observed int  // how many of the present values its ranges hold
	most     int  // values at a time, so far
	hashed   int  // values, since the last review

	len     int
	numbers []int32
	batch   []uint64
	values  []K
	fetched int32 // keeps the compiler from dropping the early loads
}

// An array may have freeSlots, and slotsPerValue more for each value.
const (
	freeSlots     = 4096
	slotsPerValue = 20
	maxSlots      = 1 << 30
)

// firstReview is the number of values up to which learning is not worth its time.
const firstReview = 64

// Reset empties the index, in time proportional to what it holds, and keeps what it has
// learned. An index must be reset before its first use.
func (x *StateIndex[K]) Reset() {
	x.plain.Reset()
	if x.slots != nil {
		for n := range x.words.Len {
			if word := *x.words.At(n); word&outside == 0 {
				x.slots[uint32(word)] = 0
			}
		}
	} else if x.packing != nil {
		x.sparse.Reset()
	}
	x.most = max(x.most, x.len)
	x.words.Len = 0
	x.strayNumbers = x.strayNumbers[:0]
	x.observed = 0
	x.len = 0
}

// Len returns the number of values.
func (x *StateIndex[K]) Len() int { return x.len }

// pack returns the word of *k, or outside.
func (x *StateIndex[K]) pack(k *K) uint64 {
	if x.wordwise != nil {
		return packWordwise(x.wordwise, k)
	}
	return x.packing.pack(bytesOf(k))
}

// Find returns the number of k, if it has one.
func (x *StateIndex[K]) Find(k K) (number int, found bool) {
	if x.packing == nil {
		return x.plain.Find(k)
	}
	word := x.pack(&k)
	if word == outside {
		stray, found := x.plain.Find(k)
		if !found {
			return 0, false
		}
		return int(x.strayNumbers[stray]), true
	}
	if x.slots == nil {
		return x.sparse.Find(word)
	}
	slot := x.slots[uint32(word)]
	return int(slot) - 1, slot != 0
}

// Add returns the number of *k, and gives it one if need be.
func (x *StateIndex[K]) Add(k *K) int {
	if x.slots != nil {
		var word uint64 // as pack gives it, which is too big to inline
		if x.wordwise != nil {
			word = packWordwise(x.wordwise, k)
		} else {
			word = x.packing.pack(bytesOf(k))
		}
		if word != outside {
			slot := &x.slots[uint32(word)]
			if *slot == 0 {
				x.words.Add(word)
				x.len++
				*slot = int32(x.len)
			}
			return int(*slot) - 1
		}
	} else if x.packing == nil {
		number, added := x.plain.Add(*k)
		if added {
			x.len++
			x.hashed++
			x.reviewIfDue()
		}
		return number
	}
	x.values = append(x.values[:0], *k)
	return int(x.AddAll(x.values)[0])
}

// AddAll is Add for each of keys. It returns their numbers, in a slice that the next call reuses.
func (x *StateIndex[K]) AddAll(keys []K) []int32 {
	x.numbers = x.numbers[:0]
	Reserve(&x.numbers, len(keys))
	numbers := x.numbers[:len(keys)]
	x.add(numbers, keys)
	x.reviewIfDue()
	return numbers
}

func (x *StateIndex[K]) reviewIfDue() {
	due := max(x.most, x.len)
	if x.slots != nil {
		due /= 16 // strays are slow, and a new array is quick
	}
	if x.hashed >= due/2+firstReview {
		x.review()
	}
}

func (x *StateIndex[K]) add(numbers []int32, keys []K) {
	if x.packing == nil {
		x.plain.AddAll(numbers, keys)
		x.hashed += len(x.plain.Keys) - x.len
		x.len = len(x.plain.Keys)
		return
	}
	x.batch = x.batch[:0]
	Reserve(&x.batch, len(keys))
	words := x.batch[:len(keys)]
	for i := range keys {
		words[i] = x.pack(&keys[i])
		if words[i] == outside {
			stray, _ := x.plain.Add(keys[i])
			words[i] += uint64(stray)
		}
	}
	x.addWords(numbers, words)
}

func (x *StateIndex[K]) addWords(numbers []int32, words []uint64) {
	if x.slots != nil {
		x.addDense(numbers, words)
	} else {
		x.addSparse(numbers, words)
	}
}

func (x *StateIndex[K]) addSparse(numbers []int32, words []uint64) {
	x.sparse.AddAll(numbers, words)
	for n := x.len; n < len(x.sparse.Keys); n++ {
		if x.sparse.Keys[n]&outside != 0 {
			x.strayNumbers = append(x.strayNumbers, int32(n))
		}
	}
	x.hashed += len(x.sparse.Keys) - x.len
	x.len = len(x.sparse.Keys)
}

func (x *StateIndex[K]) addDense(numbers []int32, words []uint64) {
	slots, sum := x.slots, int32(0)
	for _, word := range words {
		sum += slots[min(uint32(word), uint32(len(slots)-1))]
	}
	x.fetched = sum
	for i, word := range words {
		if word&outside != 0 {
			if int(uint32(word)) == len(x.strayNumbers) {
				x.strayNumbers = append(x.strayNumbers, int32(x.words.Len))
				x.words.Add(word)
				x.hashed++
			}
			numbers[i] = x.strayNumbers[uint32(word)]
			continue
		}
		slot := &slots[uint32(word)]
		if *slot == 0 {
			x.words.Add(word)
			*slot = int32(x.words.Len)
		}
		numbers[i] = *slot - 1
	}
	x.len = x.words.Len
}

// At returns the value that has a number.
func (x *StateIndex[K]) At(number int) (k K) {
	if x.packing == nil {
		return x.plain.Keys[number]
	}
	x.load(&k, number)
	return k
}

// Slice returns the values numbered lo to hi, in a slice that is valid until the next call
// of any method but Find and At.
func (x *StateIndex[K]) Slice(lo, hi int) []K {
	if x.packing == nil {
		return x.plain.Keys[lo:hi]
	}
	x.values = x.values[:0]
	Reserve(&x.values, hi-lo)
	values := x.values[:hi-lo]
	clear(values)
	for i := range values {
		x.load(&values[i], lo+i)
	}
	return values
}

// load sets *k, which must be zero, to a value that was packed.
func (x *StateIndex[K]) load(k *K, number int) {
	if word := x.wordsFrom(number, 1)[0]; word&outside != 0 {
		*k = x.plain.Keys[uint32(word)]
	} else {
		x.packing.unpack(bytesOf(k), word)
	}
}

// wordsFrom returns n words from a number on, which must lie in one page.
func (x *StateIndex[K]) wordsFrom(number, n int) []uint64 {
	if x.slots != nil {
		return x.words.Run(number, n)
	}
	return x.sparse.Keys[number : number+n]
}

// review takes the form that suits the values, in time proportional to x.most.
func (x *StateIndex[K]) review() {
	x.hashed = 0
	x.most = max(x.most, x.len)
	if !x.studied {
		x.study()
	}
	allowed := freeSlots + slotsPerValue*min(x.most, maxSlots/slotsPerValue)
	if len(x.fields) == 0 || !x.worthPacking() && x.packing == nil && !fitIn(x.fields, allowed) {
		return
	}
	x.observeAll()
	dense, volume := densePacking(x.fields, allowed)
	switch {
	case dense != nil:
		x.rebuild(dense, make([]int32, volume))
	case spareBits(x.fields) < 0:
		x.fields = nil // for good, since ranges never shrink
		x.rebuild(nil, nil)
	case !x.worthPacking():
		x.rebuild(nil, nil)
	case x.packing == nil || x.slots != nil || len(x.strayNumbers) > 0:
		x.rebuild(sparsePacking(x.fields), nil)
	}
	x.forgetMoves()
}

func (x *StateIndex[K]) forgetMoves() {
	for i := range x.fields {
		x.fields[i].fell = false
		x.fields[i].rose = false
	}
}

// observeAll makes the ranges hold every value.
func (x *StateIndex[K]) observeAll() {
	if x.packing == nil {
		for i := x.observed; i < x.len; i++ {
			observe(x.fields, bytesOf(&x.plain.Keys[i]))
		}
	} else {
		for i := range x.plain.Keys {
			observe(x.fields, bytesOf(&x.plain.Keys[i]))
		}
		for first := x.observed / pageSize * pageSize; first < x.len; first += pageSize {
			x.packing.observe(x.fields, x.wordsFrom(first, min(pageSize, x.len-first)))
		}
	}
	x.observed = x.len
}

// study finds the fields of K, and begins their ranges at the first value.
func (x *StateIndex[K]) study() {
	x.studied = true
	t := reflect.TypeFor[K]()
	if fields, ok := appendFields(nil, t, 0, int(t.Size())); ok {
		x.fields = fields
		observe(x.fields, bytesOf(&x.plain.Keys[0]))
		x.forgetMoves()
	}
}

// worthPacking reports whether hashing a word beats hashing a K. Sixteen bytes of plain
// data take less time to hash than to pack.
func (x *StateIndex[K]) worthPacking() bool {
	var k K
	return len(bytesOf(&k)) > 16 || !x.plain.isPlain
}

// rebuild adds every value again, under another packing or none.
func (x *StateIndex[K]) rebuild(p packing, slots []int32) {
	if p == nil && x.packing == nil {
		return
	}
	old := *x
	x.packing = p
	x.wordwise = nil
	if p != nil && p.isWordwise(len(bytesOf(new(K)))) {
		x.wordwise = new([maxWords]digit)
		copy(x.wordwise[:], p)
	}
	x.slots = slots
	x.plain = HashIndex[K]{}
	x.plain.Reset()
	x.sparse = HashIndex[uint64]{}
	if p != nil && slots == nil {
		x.sparse.Reset()
	}
	x.words.Len = 0 // old shares its pages, but has read a word before x overwrites it
	x.strayNumbers = nil
	x.len = 0
	var numbers [pageSize]int32
	var words [pageSize]uint64
	for x.len < old.len {
		n := min(pageSize, old.len-x.len)
		if p == nil || old.packing == nil {
			x.add(numbers[:], old.Slice(x.len, x.len+n))
			continue
		}
		oldWords := old.wordsFrom(x.len, n)
		old.packing.repack(words[:], oldWords, p)
		for i, word := range oldWords {
			if word&outside != 0 {
				words[i] = x.pack(&old.plain.Keys[uint32(word)])
			}
		}
		x.addWords(numbers[:], words[:n])
	}
	x.hashed = 0
}
