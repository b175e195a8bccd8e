package container

import "unsafe"

// bytesOf returns the memory of *k, for reading.
func bytesOf[K any](k *K) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(k)), unsafe.Sizeof(*k))
}
