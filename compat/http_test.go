package compat

import (
	"slices"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/question/catalog"
)

// TestHTTP also covers --json, which writes the same answers.
func TestHTTP(t *testing.T) {
	document := api.OpenAPI(catalog.Questions(), "")
	var facts []string
	for route, item := range document.Paths {
		in := item.Post.RequestBody.Content["application/json"].Schema
		for name, schema := range in.Properties {
			need := " may take "
			if slices.Contains(in.Required, name) || in.AnyOf != nil && in.AnyOf[0].Required[0] == name {
				need = " needs "
			}
			facts = append(facts, schemaFacts(document.Components.Schemas, route+need+name, schema)...)
		}
		out := item.Post.Responses["200"].Content["application/json"].Schema
		facts = append(facts, schemaFacts(document.Components.Schemas, route+" gives $", out)...)
	}
	checkRecord(t, "http.txt", facts)
}

// schemaFacts gives the type of each leaf under path.
func schemaFacts(schemas huma.Registry, path string, schema *huma.Schema) []string {
	switch {
	case schema.Ref != "":
		return schemaFacts(schemas, path, schemas.SchemaFromRef(schema.Ref))
	case schema.AnyOf != nil: // The others are null, or the answer to a field that is newer than this one.
		return schemaFacts(schemas, path, schema.AnyOf[0])
	case schema.Extensions["type"] != nil: // The others are further types that an input accepts.
		return []string{path + " " + schema.Extensions["type"].([]string)[0]}
	case schema.Items != nil:
		return schemaFacts(schemas, path+"[]", schema.Items)
	case len(schema.Properties) == 0:
		return []string{path + " " + schema.Type}
	}
	var facts []string
	for name, property := range schema.Properties {
		facts = append(facts, schemaFacts(schemas, path+"."+name, property)...)
	}
	return facts
}
