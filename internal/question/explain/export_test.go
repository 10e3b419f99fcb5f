package explain

// Finds reports whether a term has an entry.
func Finds(term string) bool {
	_, err := search(term)
	return err == nil
}
