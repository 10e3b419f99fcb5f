// Screenshots writes the README's pictures to docs/images. Run it from the
// repository's root, with Chromium on PATH:
//
//	go run ./tools/screenshots
package main

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/testutil/chromium"
	"github.com/creel-calc/creel/internal/web"
)

type shot struct {
	name, route, theme string
	width, height      int64
}

func main() {
	if err := run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "screenshots:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	path, err := chromium.Find()
	if err != nil {
		return err
	}
	server := httptest.NewServer(web.Handler(catalog.Questions()))
	defer server.Close()
	tab, stop := chromium.Start(ctx, path)
	defer stop()
	for _, s := range []shot{
		{"home", "", "light", 1280, 740},
		{"dashboard", "webfishing/dashboard", "light", 1280, 1400},
		{"big-catch", "fish/weight", "dark", 1280, 750},
		{"phone", "webfishing/quality", "light", 390, 950},
	} {
		if err := s.take(tab, server.URL); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}

func (s shot) take(tab context.Context, host string) error {
	theme := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: s.theme}}}
	if _, err := chromedp.Call(tab, emulation.SetEmulatedMedia, theme); err != nil {
		return err
	}
	if err := chromedp.Do(tab, chromedp.EmulateViewport(s.width, s.height), chromium.Open(host+"/"+s.route)); err != nil {
		return err
	}
	png, err := chromedp.Run(tab, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	path := filepath.Join("docs", "images", s.name+".png")
	fmt.Println(path)
	return os.WriteFile(path, png, 0o666)
}
