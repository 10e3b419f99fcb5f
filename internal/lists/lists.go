// Package lists has the two operations on slices that package slices lacks.
package lists

import "slices"

// Map returns what f makes of each item. It is never nil, to suit a list in JSON.
func Map[T, U any](items []T, f func(T) U) []U {
	all := make([]U, len(items))
	for i, item := range items {
		all[i] = f(item)
	}
	return all
}

// Filter returns a copy of the items that pass a test.
func Filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}
