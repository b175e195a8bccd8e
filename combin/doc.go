// Package combin enumerates, counts and searches the ways to choose k things
// out of n.
package combin
