// Screenshots writes the docs' pictures to docs/images. Run it from the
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
	click              string // a selector of what to click first, if anything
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
		{"home", "", "light", 1280, 740, ""},
		{"dashboard", "", "light", 1280, 1024, "[data-example]"},
		{"index", "fish/index", "dark", 1280, 950, ".spread [data-all]"},
		{"phone", "webfishing/dashboard", "light", 390, 950, ""},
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
	if s.click != "" {
		if err := chromedp.Do(tab, chromedp.Click(chromedp.CSS(s.click)), chromium.Settle("#detail .part")); err != nil {
			return err
		}
	}
	png, err := chromedp.Run(tab, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	path := filepath.Join("docs", "images", s.name+".png")
	fmt.Println(path)
	return os.WriteFile(path, png, 0o666)
}
