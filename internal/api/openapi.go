package api

import (
	"encoding/json"
	"net/http"
	"reflect"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// OpenAPI describes the routes, their inputs and their answers.
func OpenAPI(questions []question.Question, version string) *huma.OpenAPI {
	schemas := huma.NewMapRegistry("#/components/schemas/", schemaName)
	schemas.RegisterTypeAlias(reflect.TypeFor[question.Maybe](), reflect.TypeFor[*float64]())
	schemas.RegisterTypeAlias(reflect.TypeFor[message.Message](), reflect.TypeFor[string]())
	document := &huma.OpenAPI{
		OpenAPI:    "3.1.0",
		Components: &huma.Components{Schemas: schemas},
		Info: &huma.Info{
			Title: "Creel", Version: version, License: &huma.License{Name: "MIT", Identifier: "MIT"},
			Description: "Exact odds, prices and plans for WEBFISHING and VRChat's Fish!.",
		},
	}
	problem := schemas.Schema(reflect.TypeFor[huma.ErrorModel](), true, "")
	for _, q := range questions {
		id := strings.ReplaceAll(q.Path, "/", "-")
		tag, _, _ := strings.Cut(q.Path, "/")
		document.AddOperation(&huma.Operation{
			Method: http.MethodPost, Path: Prefix + q.Path, OperationID: id, Tags: []string{tag},
			Summary: string(q.Summary), Description: spell(q.Help.Message()),
			RequestBody: &huma.RequestBody{Content: content("application/json", requestSchema(q, schemas))},
			Responses: map[string]*huma.Response{
				"200":     {Description: string(q.Title), Content: content("application/json", schemas.Schema(q.AnswerType, true, id))},
				"default": {Description: "Why the request was refused", Content: content("application/problem+json", problem)},
			},
		})
	}
	for _, schema := range schemas.Map() {
		schema.AdditionalProperties = nil // a later release may add fields
	}
	return document
}

var importFolders = regexp.MustCompile(`[\w./-]+/|[*\]]`)

// schemaName keeps the packages in a type's name, since the two games have answers of the same name.
func schemaName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Struct && t.Name() == "" {
		return hint
	}
	return strings.NewReplacer("[", "-", ",", "-").Replace(importFolders.ReplaceAllString(t.String(), ""))
}

func content(mediaType string, schema *huma.Schema) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{mediaType: {Schema: schema}}
}

func requestSchema(q question.Question, schemas huma.Registry) *huma.Schema {
	format := &huma.Schema{Type: huma.TypeString, Default: "json", Description: "the format of the answer"}
	for _, f := range question.Formats() {
		format.Enum = append(format.Enum, f.ID)
	}
	object := &huma.Schema{Type: huma.TypeObject, AdditionalProperties: false, Properties: map[string]*huma.Schema{"format": format}}
	for _, p := range q.Params() {
		if p.Kind == question.OutputKind {
			continue
		}
		schema := valueSchema(p, schemas)
		if p.Repeated {
			schema = &huma.Schema{Type: huma.TypeArray, Items: schema}
		}
		schema.Description = spell(p.Help)
		object.Properties[fieldName(p.Name)] = schema
		if p.Required {
			object.Required = append(object.Required, fieldName(p.Name))
		}
	}
	return object
}

func valueSchema(p *question.Param, schemas huma.Registry) *huma.Schema {
	schema := &huma.Schema{Type: huma.TypeString}
	switch p.Kind {
	case question.FileKind:
		return schemas.Schema(reflect.TypeFor[File](), true, "")
	case question.SwitchKind:
		schema.Type = huma.TypeBoolean
	case question.NumberKind:
		schema.Type, schema.Minimum, schema.Maximum = huma.TypeNumber, &p.Min, &p.ServedMax
	case question.IntKind:
		schema.Type, schema.Minimum, schema.Maximum = huma.TypeInteger, &p.Min, &p.ServedMax
	}
	switch {
	case p.Default == "" || p.Repeated:
	case p.Kind == question.TextKind:
		schema.Default = p.Default
	default:
		schema.Default = json.RawMessage(p.Default)
	}
	if p.Choices != nil {
		// Examples, not an enum: names are accepted too, and mods add more.
		for _, choice := range p.Choices() {
			schema.Examples = append(schema.Examples, choice.ID)
		}
	}
	return schema
}
