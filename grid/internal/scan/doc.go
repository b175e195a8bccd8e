// Package scan turns bytes into lines, numbers and places, for package grid,
// whose documentation is the contract of each reader here.
//
// A decoder supplies UTF-8, a [Scanner] buffers it and counts lines and columns, and a
// collector gathers the cells of one grid. Read scanner.go first. The general code
// takes one character at a time; fastpath.go has shortcuts for the usual rows and
// numbers. A grid is returned as its cells in reading order, its rows and its columns:
// after a fault, nil, 0 and 0. ParseCSV uses a Scanner only to decode its text.
package scan
