package api

import (
	"encoding/json"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// OpenAPI describes the routes, their inputs and their answers.
func OpenAPI(questions []question.Question, version string) *huma.OpenAPI {
	schemas := huma.NewMapRegistry(schemaPrefix, schemaName)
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
	problem := schemas.Schema(reflect.TypeFor[Problem](), true, "")
	table := schemas.Schema(reflect.TypeFor[question.OneTable](), true, "")
	for _, q := range questions {
		id := strings.ReplaceAll(q.Path, "/", "-")
		tag, _, _ := strings.Cut(q.Path, "/")
		document.AddOperation(&huma.Operation{
			Method: http.MethodPost, Path: Prefix + q.Path, OperationID: id, Tags: []string{tag},
			Summary: string(q.Summary), Description: spell(q.Help.Message(), nil),
			RequestBody: &huma.RequestBody{Content: content("application/json", requestSchema(q, schemas))},
			Responses: map[string]*huma.Response{
				"200":     {Description: string(q.Title), Content: answerContent(schemas.Schema(q.AnswerType, true, id), table)},
				"default": {Description: "Why the request was refused", Content: content("application/problem+json", problem)},
			},
		})
	}
	for name, schema := range schemas.Map() {
		schema.AdditionalProperties = nil // a later release may add fields
		allowNulls(schema, schemas.TypeFromRef(schemaPrefix+name))
	}
	return document
}

const schemaPrefix = "#/components/schemas/"

// allowNulls lets each field that points to an object be null, which huma does only for other types.
func allowNulls(object *huma.Schema, t reflect.Type) {
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		p, kind := object.Properties[name], field.Type.Kind()
		switch {
		case p == nil || p.AnyOf != nil || kind != reflect.Pointer && kind != reflect.Map:
		case p.Ref == "":
			p.Nullable = true
		default:
			object.Properties[name] = &huma.Schema{Description: p.Description, AnyOf: []*huma.Schema{{Ref: p.Ref}, {Type: "null"}}}
		}
	}
}

// answerContent describes an answer in every format.
func answerContent(answer, table *huma.Schema) map[string]*huma.MediaType {
	all := content("application/json", &huma.Schema{Description: "The second only if `table` was sent.", AnyOf: []*huma.Schema{answer, table}})
	for _, f := range question.Formats() {
		switch mediaType, _, _ := strings.Cut(f.MediaType, ";"); {
		case strings.HasPrefix(mediaType, "text/"):
			all[mediaType] = &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString}}
		case all[mediaType] == nil:
			all[mediaType] = &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
		}
	}
	return all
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
	lang := &huma.Schema{Type: huma.TypeString, Default: language.English, Description: "the language of prose: " + message.Or(language.Tags()).String()}
	object := &huma.Schema{Type: huma.TypeObject, AdditionalProperties: false, Properties: map[string]*huma.Schema{
		"format": format, "lang": lang,
		"table":   {Type: huma.TypeInteger, Minimum: new(1.0), Description: "give only this table of the answer"},
		"links":   {Type: huma.TypeBoolean, Description: "in wikitext, link the names of fish, gear and places"},
		"details": {Type: huma.TypeBoolean, Description: "changes nothing: every format but short has the details"},
	}}
	for _, p := range q.Params() {
		if p.Kind == question.OutputKind {
			continue
		}
		schema := valueSchema(p, schemas)
		if p.Repeated {
			schema = &huma.Schema{Type: huma.TypeArray, Items: schema}
		}
		schema.Description = spell(p.Help, nil)
		for _, name := range append([]string{p.Name}, p.Aliases...) {
			object.Properties[fieldName(name)] = schema
			if p.Required && p.Aliases != nil {
				object.AnyOf = append(object.AnyOf, &huma.Schema{Required: []string{fieldName(name)}})
			}
		}
		if p.Required && p.Aliases == nil {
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
	case question.NumberKind, question.IntKind:
		// A string keeps the zeros of "1.00", and may be written as people do: "$1,500".
		types := []string{map[question.Kind]string{question.NumberKind: huma.TypeNumber, question.IntKind: huma.TypeInteger}[p.Kind], huma.TypeString}
		schema = &huma.Schema{Minimum: &p.Min, Maximum: &p.ServedMax, Extensions: map[string]any{"type": types}}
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
			if !slices.Contains(schema.Examples, any(choice.ID)) {
				schema.Examples = append(schema.Examples, choice.ID)
			}
		}
	}
	return schema
}
