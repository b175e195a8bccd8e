// Package anystate searches spaces whose states are of any comparable type. It stands behind
// New, Weighted and the option Indexed, and stores the states of A*.
//
// It gives each state a code, a number of 32 bits from which the state can be made again. The
// record of a run is then only a list of codes with their parents. Most states are a few
// integers in small ranges, such as a row, a column and a heading. A range for each field makes
// a box, and the code of a state is its place in the box. States that would leave nearly all of
// their box empty, or that have none, are hashed.
//
// The central problem is to find out quickly whether a state was visited. One bit tells that.
// The place of that bit is the state's slot, which is the user's index if there is one, and
// otherwise the code. The bits fit the processor's cache, where a distance for each slot would not.
//
// Read record.go first, and then bfs.go. dijkstra.go is the search with costs. codes.go has the
// ways to make a code, and renumber.go chooses among them as the run meets more states.
package anystate
