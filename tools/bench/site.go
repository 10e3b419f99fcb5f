package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/testutil/chromium"
)

// site times a first visit to the plan on the static site, served on loopback.
func site(b *bench) error {
	const target = 3 * time.Second
	browser, err := chromium.Find()
	if err != nil {
		return err
	}
	players, err := planPlayers()
	if err != nil {
		return err
	}
	folder := filepath.Join(b.dir, "site")
	if out, err := exec.Command("go", "run", "./tools/site", folder).CombinedOutput(); err != nil {
		return fmt.Errorf("build the site: %w\n%s", err, out)
	}
	host := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer host.Close()

	table := b.report.Table("The plan on the static site, from its page showing", "Player", "Now, s", "Result", "Whole plan, s", "Result")
	for _, player := range players {
		now, whole, err := timePlanPage(browser, host.URL+"/#/webfishing/plan?player="+player.Save.Code())
		if err != nil {
			return err
		}
		table.Row(report.Text(player.name), report.Number(now.Seconds(), 1), b.verdict(now <= target), report.Number(whole.Seconds(), 1), b.verdict(whole <= target))
	}
	return nil
}

func timePlanPage(browser, address string) (now, whole time.Duration, err error) {
	tab, stop := chromium.Start(context.Background(), browser)
	defer stop()
	var start time.Time
	mark := func(since *time.Duration) chromium.Step {
		return chromedp.Func(func(context.Context, *chromedp.Target) error {
			*since = time.Since(start)
			return nil
		})
	}
	if err := chromedp.Do(tab, chromedp.Navigate(address), chromedp.WaitReady(chromedp.CSS("#lead"))); err != nil {
		return 0, 0, err
	}
	start = time.Now()
	err = chromedp.Do(tab, chromedp.WaitReady(chromedp.CSS("#detail .part")), mark(&now), chromium.Settle("#detail .part"), mark(&whole))
	return now, whole, err
}
