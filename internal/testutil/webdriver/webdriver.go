// Package webdriver drives Firefox and WebKit for the pages' tests. Both take
// WebDriver's commands: WebKit over HTTP, and Firefox over its own Marionette
// socket, which needs no driver program.
package webdriver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// ErrMissing means that a browser is not installed.
var ErrMissing = errors.New("not installed: .ci/browsers installs it")

// A command has a name in Marionette, and a path under the session over HTTP.
type command struct{ name, path string }

// A Browser is one window with an empty profile.
type Browser struct {
	send func(c command, params map[string]any) (json.RawMessage, error)
	// Stop closes the browser.
	Stop func()
}

// Open loads an address.
func (b *Browser) Open(address string) error {
	_, err := b.send(command{"Navigate", "/url"}, map[string]any{"url": address})
	return err
}

// Eval returns the value of a JavaScript expression, as a string.
func (b *Browser) Eval(expression string) (result string, err error) {
	value, err := b.send(command{"ExecuteScript", "/execute/sync"}, map[string]any{"script": "return String(" + expression + ")", "args": []any{}})
	if err != nil {
		return "", err
	}
	err = json.Unmarshal(value, &result)
	return result, err
}

// Choose picks a file in a file input.
func (b *Browser) Choose(selector, path string) error {
	value, err := b.send(command{"FindElement", "/element"}, map[string]any{"using": "css selector", "value": selector})
	if err != nil {
		return err
	}
	var element map[string]string
	if err := json.Unmarshal(value, &element); err != nil {
		return err
	}
	id := element["element-6066-11e4-a52e-4f735466cecf"] // the standard's key for an element
	_, err = b.send(command{"ElementSendKeys", "/element/" + id + "/value"}, map[string]any{"id": id, "text": path})
	return err
}

// prepare returns a program that keeps its files in home. Once started, it runs until stop is called or ctx ends.
func prepare(ctx context.Context, home string, cmd ...string) (process *exec.Cmd, stop func(), err error) {
	if _, err := exec.LookPath(cmd[0]); err != nil {
		return nil, nil, fmt.Errorf("%s is %w", cmd[0], ErrMissing)
	}
	ctx, cancel := context.WithCancel(ctx)
	process = exec.CommandContext(ctx, cmd[0], cmd[1:]...)
	process.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home)
	process.Cancel = func() error { return process.Process.Signal(os.Interrupt) }
	process.WaitDelay = 10 * time.Second
	return process, func() {
		cancel()
		_ = process.Wait() // It was interrupted, so it reports a failure.
	}, nil
}

// retry calls try until it succeeds, which a program that is starting takes a while to allow.
func retry(ctx context.Context, try func() error) error {
	for {
		err := try()
		if err == nil || ctx.Err() != nil {
			return err
		}
		time.Sleep(100 * time.Millisecond)
	}
}
