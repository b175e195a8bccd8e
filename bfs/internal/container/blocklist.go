package container

// blockSize is the most items that a block holds. With 30, most blocks just fit one of the sizes
// that Go allocates.
const blockSize = 30

// A block is part of a linked list. None is empty, and only the first of a list may have room.
type block[E any] struct {
	next  *block[E]
	len   int
	items [blockSize]E
}

// A blockPool gives out blocks, and takes them back for reuse.
type blockPool[E any] struct {
	free  *block[E]
	inUse int
}

// push adds an item to a list.
func (p *blockPool[E]) push(list **block[E], item E) {
	b := *list
	if b == nil || b.len == blockSize {
		if b = p.free; b == nil {
			b = new(block[E])
		}
		p.free = b.next
		p.inUse++
		b.next = *list
		b.len = 0
		*list = b
	}
	b.items[b.len] = item
	b.len++
}

// release takes back the first block of a list, and returns the rest. The items of that block
// stay valid until the next push.
func (p *blockPool[E]) release(b *block[E]) (rest *block[E]) {
	rest = b.next
	b.next = p.free
	p.free = b
	p.inUse--
	return rest
}
