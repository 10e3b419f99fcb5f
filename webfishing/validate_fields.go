package webfishing

import (
	"fmt"
	"slices"
	"strconv"
)

// A validator keeps the first fault in a run of checks.
type validator struct {
	subject string
	err     error
}

// about names what the next checks concern.
func (c *validator) about(subject string) *validator {
	c.subject = subject
	return c
}

// row starts on a table's row, whose id must be new.
func (c *validator) row(kind, id string, seen map[string]bool) {
	c.about(kind + " " + strconv.Quote(id))
	c.require(id != "", "the id is empty")
	c.require(!seen[id], "the id is used twice")
	seen[id] = true
}

func (c *validator) require(ok bool, fault string) {
	if !ok {
		c.fail("%s", fault)
	}
}

func (c *validator) fail(format string, args ...any) {
	if c.err != nil {
		return
	}
	c.err = fmt.Errorf(format, args...)
	if c.subject != "" {
		c.err = fmt.Errorf("%s: %w", c.subject, c.err)
	}
}

// between also refuses NaN.
func (c *validator) between(field string, value, low, high float64) {
	if !(low <= value && value <= high) {
		plain := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
		c.fail("%s is %v, but must be from %s to %s", field, value, plain(low), plain(high))
	}
}

func (c *validator) whole(field string, value, low, high int) {
	c.between(field, float64(value), float64(low), float64(high))
}

func (c *validator) chance(field string, value float64) { c.between(field, value, 0, 1) }

func oneOf[T ~string](c *validator, field string, value T, choices ...T) {
	if !slices.Contains(choices, value) {
		c.fail("%s is %q, but must be one of %q", field, value, choices)
	}
}
