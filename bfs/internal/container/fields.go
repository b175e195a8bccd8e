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
