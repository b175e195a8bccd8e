package engine

// OneIf returns 1 if b is true, and otherwise 0. It compiles to code without a branch.
func OneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
