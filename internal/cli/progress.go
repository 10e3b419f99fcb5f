package cli

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress draws a bar on a terminal, once work has lasted long enough to need one.
type progress struct {
	w       io.Writer
	label   string
	started time.Time
	bar     *progressbar.ProgressBar
}

func (p *progress) update(done, total int) {
	const patience = 300 * time.Millisecond
	if p.started.IsZero() {
		p.started = time.Now()
	}
	if p.bar == nil {
		if time.Since(p.started) < patience || terminalWidth(p.w) == 0 {
			return
		}
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.w),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetDescription(p.label))
	}
	_ = p.bar.Set(done) // a bar that cannot be drawn must not stop the work
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear() // as above
	}
}
