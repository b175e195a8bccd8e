package container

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
	packing  packing
	wordwise *[maxWords]digit // packing again, if it is wordwise

	sparse HashIndex[uint64]

	// A stray's word is outside, plus volume, plus its number in plain.
	volume int               // the indexes that the packing gives; 0 unless dense
	slots  []int32           // by index, and then by stray: a number plus one
	words  PagedList[uint64] // by number

	fields   []field // nil before the first review, and empty if K cannot be packed
	observed int     // how many of the present values their ranges hold
	most     int     // values at a time, so far
	hashed   int     // values, since the last review

	len     int
	numbers []int32
	batch   []uint64
	values  []K
	fetched int32 // keeps the compiler from dropping the early loads
}

// Reset empties the index, in time proportional to what it holds, and keeps what it has
// learned. An index must be reset before its first use.
func (x *StateIndex[K]) Reset() {
	x.plain.Reset()
	if x.packing != nil && x.volume == 0 {
		x.sparse.Reset()
	}
	for n := range x.words.Len {
		x.slots[uint32(*x.words.At(n))] = 0
	}
	x.slots = x.slots[:x.volume]
	x.most = max(x.most, x.len)
	x.words.Len = 0
	x.observed = 0
	x.len = 0
}

// Len returns the number of values.
func (x *StateIndex[K]) Len() int { return x.len }

// pack returns the word of *k, or outside.
func (x *StateIndex[K]) pack(k *K) (word uint64) {
	value, digits := bytesOf(k), x.wordwise
	if digits == nil {
		return x.packing.pack(value)
	}
	var excess uint64 // has its top bit set if a digit is past its last
	// add is small enough for Go 1.22, which some judges run, to inline.
	add := func(d *digit, field uint64) {
		v := (field - d.low) & d.mask
		excess |= d.last - v | v
		word += v * d.weight
	}
	// The size of K is a constant, so the switch costs nothing. A loop would not be unrolled.
	switch len(value) / 8 {
	case 6:
		add(&digits[5], load64(value[40:]))
		fallthrough
	case 5:
		add(&digits[4], load64(value[32:]))
		fallthrough
	case 4:
		add(&digits[3], load64(value[24:]))
		fallthrough
	case 3:
		add(&digits[2], load64(value[16:]))
		fallthrough
	case 2:
		add(&digits[1], load64(value[8:]))
		fallthrough
	case 1:
		add(&digits[0], load64(value))
	}
	if excess&outside != 0 {
		return outside
	}
	return word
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
		word += uint64(x.volume + stray)
	}
	if x.volume == 0 {
		return x.sparse.Find(word)
	}
	slot := x.slots[uint32(word)]
	return int(slot) - 1, slot != 0
}

// Add returns the number of *k, and gives it one if need be.
func (x *StateIndex[K]) Add(k *K) int {
	if x.volume > 0 {
		if word := x.pack(k); word != outside {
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
			if x.hashed > x.allowance() {
				x.review()
			}
		}
		return number
	}
	x.values = append(x.values[:0], *k)
	return int(x.AddAll(x.values)[0])
}

// AddAll is Add for each of keys. It returns their numbers, in a slice that the next call reuses.
func (x *StateIndex[K]) AddAll(keys []K) []int32 {
	numbers := resize(&x.numbers, len(keys))
	x.add(numbers, keys)
	if x.hashed > x.allowance() {
		x.review()
	}
	return numbers
}

func (x *StateIndex[K]) add(numbers []int32, keys []K) {
	if x.packing == nil {
		x.plain.AddAll(numbers, keys)
		x.hashed += len(x.plain.Keys) - x.len
		x.len = len(x.plain.Keys)
		return
	}
	words := resize(&x.batch, len(keys))
	for i := range keys {
		words[i] = x.pack(&keys[i])
		if words[i] == outside {
			words[i] = x.addStray(keys[i])
		}
	}
	x.addWords(numbers, words)
}

func (x *StateIndex[K]) addStray(k K) (word uint64) {
	stray, added := x.plain.Add(k)
	if added && x.volume > 0 {
		x.slots = append(x.slots, 0)
		x.hashed++
	}
	return outside + uint64(x.volume+stray)
}

func (x *StateIndex[K]) addWords(numbers []int32, words []uint64) {
	if x.volume == 0 {
		x.sparse.AddAll(numbers, words)
		x.hashed += len(x.sparse.Keys) - x.len
		x.len = len(x.sparse.Keys)
		return
	}
	slots, sum := x.slots, int32(0)
	for _, word := range words {
		sum += slots[uint32(word)]
	}
	x.fetched = sum
	for i, word := range words {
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
	values := resize(&x.values, hi-lo)
	clear(values)
	for i := range values {
		x.load(&values[i], lo+i)
	}
	return values
}

// load sets *k, which must be zero, to a value that was packed.
func (x *StateIndex[K]) load(k *K, number int) {
	if word := x.wordsFrom(number, 1)[0]; word&outside != 0 {
		*k = x.plain.Keys[int(uint32(word))-x.volume]
	} else {
		x.packing.unpack(bytesOf(k), word)
	}
}

// wordsFrom returns n words from a number on, which must lie in one page.
func (x *StateIndex[K]) wordsFrom(number, n int) []uint64 {
	if x.volume > 0 {
		return x.words.Run(number, n)
	}
	return x.sparse.Keys[number : number+n]
}
