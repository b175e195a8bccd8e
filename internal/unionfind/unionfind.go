// Package unionfind holds the disjoint sets with which bfs and sim label regions.
package unionfind

// Sets holds the parent of each element. A parent is never greater than its child, so the
// root of a set is its least element.
type Sets []int32

// New returns n sets of one element each.
func New(n int) Sets {
	parent := make(Sets, n)
	for i := range parent {
		parent[i] = int32(i)
	}
	return parent
}

// Add returns a new element, in a set of its own.
func (parent *Sets) Add() int32 {
	i := int32(len(*parent))
	*parent = append(*parent, i)
	return i
}

// Find returns the root of the set of i, and shortens the path to it.
func (parent Sets) Find(i int32) int32 {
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

// Union joins the sets of a and b, and returns the root.
func (parent Sets) Union(a, b int32) int32 {
	a, b = parent.Find(a), parent.Find(b)
	parent[max(a, b)] = min(a, b)
	return min(a, b)
}

// IntoLabels numbers the sets from 0, in the order of their least elements, and returns
// the number of each element's set. The labels overwrite the parents.
func (parent Sets) IntoLabels() (labels []int32, count int) {
	labels = parent
	for i, p := range parent {
		// A root takes the next number. Any other element takes that of its parent, which
		// is less and so has one already. Writing first spares a branch.
		labels[i] = int32(count)
		labels[i] = labels[p]
		if int(p) == i {
			count++
		}
	}
	return labels, count
}
