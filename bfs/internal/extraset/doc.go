// Package extraset is the breadth-first search of Augmented, in which a walker carries an extra.
//
// Each extra gets a number when the run first meets it, and 32 numbers in a row form a group.
// A set of extras of one group is then a word of 32 bits. The extras of a group that reach a
// cell in one layer form a front, and move on together. The record is a list of fronts.
//
// A mark tells which extras of one group have reached one cell. A transition is what the user's
// rule makes of a group, for one move onto one kind of cell. A group that reaches many cells is
// dense: it has an array of marks, and its transitions are kept. Any other group is sparse: its
// marks are hashed, and its extras move one by one.
//
// Read search.go first. queries.go finds distances and parents.
package extraset
