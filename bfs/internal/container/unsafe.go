package container

import "unsafe"

// bytesOf returns the memory of *k. Only a K without pointers may be written through it.
func bytesOf[K any](k *K) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(k)), unsafe.Sizeof(*k))
}
