package message

import (
	"cmp"
	"context"
	"reflect"
)

// A Catalog holds one language's formats by their English. The nil Catalog is English.
type Catalog map[Text]Text

// Say returns a message in the catalog's language.
func (c Catalog) Say(format Text, args ...any) string { return New(format, args...).In(c) }

// Tag returns the tag of the catalog's language, which is its entry for "en".
func (c Catalog) Tag() string { return c.Say("en") }

type catalogKey struct{}

// WithCatalog returns a context whose reader wants the catalog's language.
func WithCatalog(ctx context.Context, c Catalog) context.Context {
	return context.WithValue(ctx, catalogKey{}, c)
}

// CatalogOf returns the catalog given to [WithCatalog], or English.
func CatalogOf(ctx context.Context) Catalog {
	c, _ := ctx.Value(catalogKey{}).(Catalog)
	return c
}

// Say returns a message in the language of the context's reader.
func Say(ctx context.Context, format Text, args ...any) string {
	return CatalogOf(ctx).Say(format, args...)
}

// A Translatable can put itself into a language.
type Translatable interface{ Translate(Catalog) }

// Translate makes the catalog's language the message's own, which String then gives.
func (m *Message) Translate(c Catalog) { m.language = c }

// Translate replaces the text with its translation.
func (t *Text) Translate(c Catalog) { *t = cmp.Or(c[*t], *t) }

// TranslateAll translates every [Translatable] in the exported fields of what
// pointer points to, however deep, so that whatever writes it out next, such as
// encoding/json, need not know of languages.
func (c Catalog) TranslateAll(pointer any) {
	if c != nil {
		c.walk(reflect.ValueOf(pointer))
	}
}

func (c Catalog) walk(v reflect.Value) {
	if v.CanSet() {
		if t, ok := v.Addr().Interface().(Translatable); ok {
			t.Translate(c)
			return
		}
	}
	switch v.Kind() {
	case reflect.Pointer:
		c.walk(v.Elem())
	case reflect.Interface:
		if !v.IsNil() && v.CanSet() { // What an interface holds can be changed only in a copy.
			held := reflect.New(v.Elem().Type()).Elem()
			held.Set(v.Elem())
			c.walk(held)
			v.Set(held)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			c.walk(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() || field.Anonymous {
				c.walk(v.Field(i))
			}
		}
	}
}
