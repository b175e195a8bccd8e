package sim

// disjointSets is a union-find structure. It holds the parent of each element. A parent is
// never greater than its child, so the root of a set is its least element.
type disjointSets []int32

// newDisjointSets returns n sets of one element each.
func newDisjointSets(n int) disjointSets {
	parent := make(disjointSets, n)
	for i := range parent {
		parent[i] = int32(i)
	}
	return parent
}

// find returns the root of the set of i, and shortens the path to it.
func (parent disjointSets) find(i int32) int32 {
	// Going two steps before the first test makes that test easy to predict.
	for {
		grandparent := parent[parent[i]]
		parent[i] = grandparent
		if parent[grandparent] == grandparent {
			return grandparent
		}
		i = grandparent
	}
}

func (parent disjointSets) union(a, b int32) {
	a, b = parent.find(a), parent.find(b)
	parent[max(a, b)] = min(a, b)
}

// intoLabels numbers the sets from 0, in the order of their least elements, and returns
// the number of each element's set. The labels overwrite the parents.
func (parent disjointSets) intoLabels() (labels []int32, count int) {
	labels = parent
	for i, p := range parent {
		// A root takes the next number. Any other element takes that of its parent, which
		// is less and so has one already. Writing first spares a branch.
		labels[i] = int32(count)
		labels[i] = labels[p]
		count += int(bit(int(p) == i))
	}
	return labels, count
}
