package sim

// A labelTrie stores lists of labels, each in rising order. A node stands for the labels on
// the way to it from the root, which is node 0. Wildcards that touch are in the same
// components, so a patch of any size needs only one node for each of its components.
type labelTrie []trieNode

type trieNode struct {
	label       int
	parent      int
	newestChild int // or 0 if it has none
}

// child returns the node for the list of parent with one more label. No greater label may
// have been added to the trie before.
func (t *labelTrie) child(parent, label int) int {
	nodes := *t
	if nodes == nil {
		nodes = append(make(labelTrie, 0, 4), trieNode{label: -1})
	}
	if newest := nodes[parent].newestChild; nodes[newest].label == label {
		return newest
	}
	nodes[parent].newestChild = len(nodes)
	*t = append(nodes, trieNode{label: label, parent: parent})
	return len(nodes)
}
