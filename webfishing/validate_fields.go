package webfishing

import (
	"fmt"
	"slices"
	"strconv"
)

// A checker keeps the first fault in a run of checks.
type checker struct {
	subject string
	err     error
}

// about names what the next checks concern.
func (c *checker) about(subject string) *checker {
	c.subject = subject
	return c
}

// row starts on a table's row, whose id must be new.
func (c *checker) row(kind, id string, seen map[string]bool) {
	c.about(kind + " " + strconv.Quote(id))
	c.require(id != "", "the id is empty")
	c.require(!seen[id], "the id is used twice")
	seen[id] = true
}

func (c *checker) require(ok bool, fault string) {
	if !ok {
		c.fail("%s", fault)
	}
}

func (c *checker) fail(format string, args ...any) {
	if c.err != nil {
		return
	}
	c.err = fmt.Errorf(format, args...)
	if c.subject != "" {
		c.err = fmt.Errorf("%s: %w", c.subject, c.err)
	}
}

// between also refuses NaN.
func (c *checker) between(field string, value, low, high float64) {
	if !(low <= value && value <= high) {
		plain := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
		c.fail("%s is %v, but must be from %s to %s", field, value, plain(low), plain(high))
	}
}

func (c *checker) whole(field string, value, low, high int) {
	c.between(field, float64(value), float64(low), float64(high))
}

func (c *checker) chance(field string, value float64) { c.between(field, value, 0, 1) }

func oneOf[T ~string](c *checker, field string, value T, choices ...T) {
	if !slices.Contains(choices, value) {
		c.fail("%s is %q, but must be one of %q", field, value, choices)
	}
}
