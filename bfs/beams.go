package bfs

import (
	"math"
	"slices"
)

// A heading is a straight move, in the forms that a ray needs.
type heading struct {
	move              uint8 // its index
	offset            int32 // what it adds to a place
	forward, sideways int32 // what it adds to an index of the grid's storage, and what a step across it adds
}

// A ray runs straight for as long as the three cells across its head keep their values.
type ray[T comparable] struct {
	heading
	place, index        int32 // of its head
	left, middle, right T
}

// fitsAhead reports whether the next three cells, which must be on the grid, have those values too.
func (r *ray[T]) fitsAhead(data []T) bool {
	i := r.index + r.forward
	return data[i] == r.middle && data[i-r.sideways] == r.left && data[i+r.sideways] == r.right
}

func (r *ray[T]) advance() {
	r.place += r.offset
	r.index += r.forward
}

// A beam is some rays whose heads are at one distance, and whose steps cost the same.
type beam[T comparable] struct {
	cost uint
	rays []ray[T]
}

// A beamSet numbers the beams of a run.
type beamSet[T comparable] struct {
	beams  []beam[T] // by number; those past its length keep their memory
	unused []uint16
	due    []uint16 // those that are about to take a step
}

func (s *beamSet[T]) clear() {
	s.beams = s.beams[:0]
	s.unused = s.unused[:0]
}

// isFull reports whether the numbers have run out.
func (s *beamSet[T]) isFull() bool { return len(s.beams) > math.MaxUint16 }

// dueAt returns a due beam whose steps have a cost, and makes one if need be.
// The set must not be full.
func (s *beamSet[T]) dueAt(cost uint) *beam[T] {
	for _, number := range s.due {
		if b := &s.beams[number]; b.cost == cost {
			return b
		}
	}
	number := s.newNumber()
	s.due = append(s.due, number)
	b := &s.beams[number]
	b.cost = cost
	b.rays = b.rays[:0]
	return b
}

func (s *beamSet[T]) newNumber() uint16 {
	if last := len(s.unused) - 1; last >= 0 {
		number := s.unused[last]
		s.unused = s.unused[:last]
		return number
	}
	s.beams = slices.Grow(s.beams, 1)[:len(s.beams)+1]
	return uint16(len(s.beams) - 1)
}
