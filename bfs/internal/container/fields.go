package container

import "reflect"

// EachField calls visit with the type and the offset of each integer and bool in a K,
// also inside structs and arrays. It stops and reports false if K holds anything else.
// Blank fields are left out, as == leaves them out.
func EachField[K comparable](visit func(t reflect.Type, offset int)) bool {
	return eachField(reflect.TypeFor[K](), 0, visit)
}

func eachField(t reflect.Type, offset int, visit func(reflect.Type, int)) bool {
	switch kind := t.Kind(); {
	case t.Size() == 0:
		return true
	case kind == reflect.Array:
		for i := range t.Len() {
			if !eachField(t.Elem(), offset+i*int(t.Elem().Size()), visit) {
				return false
			}
		}
		return true
	case kind == reflect.Struct:
		for i := range t.NumField() {
			f := t.Field(i)
			if f.Name != "_" && !eachField(f.Type, offset+int(f.Offset), visit) {
				return false
			}
		}
		return true
	case reflect.Bool <= kind && kind <= reflect.Uintptr:
		visit(t, offset)
		return true
	}
	return false
}

// BeginsWithNumber reports whether the first byte of a type belongs to a number or a bool.
// Equal values then have the same [Fingerprint].
func BeginsWithNumber(t reflect.Type) bool {
	switch {
	case t.Size() == 0:
		return false
	case t.Kind() == reflect.Array:
		return BeginsWithNumber(t.Elem())
	case t.Kind() == reflect.Struct:
		return t.Field(0).Name != "_" && BeginsWithNumber(t.Field(0).Type)
	}
	return reflect.Bool <= t.Kind() && t.Kind() <= reflect.Complex128
}
