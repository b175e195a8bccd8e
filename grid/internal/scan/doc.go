// Package scan turns bytes into lines, numbers and places, for package grid,
// whose documentation is the contract of each reader here.
//
// A decoder supplies UTF-8, a [Scanner] buffers it and counts lines and columns,
// and a collector gathers the cells of one grid. A grid is returned as its cells in
// reading order, its rows and its columns: after a fault, nil, 0 and 0.
package scan
