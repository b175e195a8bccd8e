package container

import "unsafe"

// Bytes returns the memory of *k. Only a K without pointers may be written through it.
func Bytes[K any](k *K) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(k)), unsafe.Sizeof(*k))
}

// Int returns int i of the memory of *k, or 0 if *k is smaller than that.
func Int[K any](k *K, i uintptr) int {
	if (i+1)*intSize > unsafe.Sizeof(*k) {
		return 0
	}
	return *(*int)(unsafe.Add(unsafe.Pointer(k), i*intSize))
}

// SetInt is the inverse of Int. K must be made of integers and bools.
func SetInt[K any](k *K, i uintptr, v int) {
	if (i+1)*intSize <= unsafe.Sizeof(*k) {
		*(*int)(unsafe.Add(unsafe.Pointer(k), i*intSize)) = v
	}
}

// SizeInInts returns how many ints fit in the memory of *k. It is a constant for each type.
func SizeInInts[K any](k *K) uintptr { return unsafe.Sizeof(*k) / intSize }

const intSize = unsafe.Sizeof(0)

// Fingerprint returns the first byte of *k, which is quick to get and tends to tell small
// values apart. Equal values need not have equal fingerprints.
func Fingerprint[K any](k *K) uint8 {
	if unsafe.Sizeof(*k) == 0 {
		return 0
	}
	return *(*uint8)(unsafe.Pointer(k))
}
