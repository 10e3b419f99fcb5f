package web

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"net/http"

	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report/svg"
	"github.com/creel-calc/creel/internal/workbook"
)

// StaticHandler is [Handler] for the static site's worker. A build that cannot
// read workbooks or override files replies 501 to a request that has one.
func StaticHandler(questions []question.Question) http.Handler {
	return inEachLanguage(questions, true, func(s *site) http.Handler { return s.routes() })
}

func needsFullBuild(err error) bool { return errors.Is(err, workbook.ErrNotLoaded) }

// StaticFiles returns the static site's first page and assets, by path. Each other
// language adds its own first page, and a catalog that only its readers fetch.
func StaticFiles(ctx context.Context, questions []question.Question) (map[string][]byte, error) {
	files := map[string][]byte{"assets/charts.css": []byte(svg.Stylesheet)}
	for _, tag := range language.Tags() {
		catalog, err := language.Catalog(tag)
		if err != nil {
			return nil, err
		}
		path, carried := "index.html", ""
		if catalog != nil {
			path, carried = "assets/"+tag+".html", tag
			files["assets/"+tag+".json"] = language.File(tag)
		}
		var first bytes.Buffer
		if err := newSite(questions, true, carried, catalog).home().Render(message.WithCatalog(ctx, catalog), &first); err != nil {
			return nil, err
		}
		files[path] = first.Bytes()
	}
	err := fs.WalkDir(assets, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path], err = assets.ReadFile(path)
		}
		return err
	})
	return files, err
}
