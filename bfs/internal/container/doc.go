// Package container holds the data structures of package bfs. It knows no search.
//
// Generic code is compiled in the package that instantiates it, where a plain function
// of this package may not be inlined. What an inner loop calls here is therefore generic.
package container
