// Package chromium drives the pages in headless Chromium, for their tests and screenshots.
package chromium

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A Step is something to do in a tab.
type Step = chromedp.Action[chromedp.Void]

// Find returns the path of a Chromium on PATH.
func Find() (string, error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Chromium is on PATH: install it, as with `apt install chromium`")
}

// Start returns a tab in a browser with an empty profile.
func Start(ctx context.Context, path string) (tab context.Context, stop func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.WindowSize(1360, 900), chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("force-prefers-reduced-motion", true)) // With no GPU, animation takes CPU from the answers.
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root with it.
	}
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	tab, stopTab := chromedp.NewContext(ctx)
	return tab, func() {
		stopTab()
		stopBrowser()
	}
}

// Open loads an address afresh, even if only its fragment is new, and waits for its answer.
func Open(address string) Step {
	return chromedp.Steps(chromedp.Navigate("about:blank"), chromedp.Navigate(address), Settle("h1"))
}

// Settled is a script's test of whether the page has an element that matches, and no work is under way.
const Settled = `(selector) => !!document.querySelector(selector) && !document.querySelector(".loading, .starting, .translating, .unsure, .reading, [aria-busy=true]")`

// Settle waits until the page is [Settled].
func Settle(selector string) Step {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Run(ctx, chromedp.PollFunction[bool](Settled, chromedp.WithPollingArgs(selector),
			chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(3*time.Minute)))
		return err
	})
}

// Drop drags a file from the desktop onto the page.
func Drop(path string) Step {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
		for _, stage := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
			if _, err := chromedp.Call(ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: stage, X: 900, Y: 200, Data: data}); err != nil {
				return err
			}
		}
		return nil
	})
}
