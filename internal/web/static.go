package web

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"strings"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report/svg"
	"github.com/creel-calc/creel/internal/workbook"
)

// StaticHandler is [Handler] for the static site's worker. A build that cannot
// read workbooks or override files replies 501 to a request that has one.
func StaticHandler(questions []question.Question) http.Handler {
	return newSite(questions, true).routes()
}

func needsFullBuild(err error) bool { return errors.Is(err, workbook.ErrNotLoaded) }

// StaticFiles returns the static site's first page and assets, by path.
func StaticFiles(ctx context.Context, questions []question.Question) (map[string][]byte, error) {
	var index strings.Builder
	if err := newSite(questions, true).home().Render(ctx, &index); err != nil {
		return nil, err
	}
	files := map[string][]byte{"index.html": []byte(index.String()), "assets/charts.css": []byte(svg.Stylesheet)}
	err := fs.WalkDir(assets, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path], err = assets.ReadFile(path)
		}
		return err
	})
	return files, err
}
