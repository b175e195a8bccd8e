// Package container holds the data structures of package bfs. It knows nothing of searches.
//
// Each structure has a file of its own, and they can be read in any order. The largest
// is [RadixQueue], which is made of the lists of blocklist.go. All use of package unsafe is in unsafe.go.
package container
