package container

import "unsafe"

// Bytes returns the memory of *k. Only a K without pointers may be written through it.
func Bytes[K any](k *K) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(k)), unsafe.Sizeof(*k))
}

// Ints returns the memory of *k. K must be made of integers that are as wide as an int.
func Ints[K any](k *K) []int {
	return unsafe.Slice((*int)(unsafe.Pointer(k)), unsafe.Sizeof(*k)/unsafe.Sizeof(int(0)))
}

// Fingerprint returns the first byte of *k, which is quick to get and tends to tell small
// values apart. Equal values need not have equal fingerprints.
func Fingerprint[K any](k *K) uint8 {
	if unsafe.Sizeof(*k) == 0 {
		return 0
	}
	return *(*uint8)(unsafe.Pointer(k))
}
