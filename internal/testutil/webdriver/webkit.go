package webdriver

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
)

// WebKit starts WebKitGTK's own small browser, with its files in the empty folder home.
// It has no headless mode, so it gets a screen of its own from Xvfb.
func WebKit(ctx context.Context, home string) (_ *Browser, err error) {
	port, err := freePort()
	if err != nil {
		return nil, err
	}
	driver, stopDriver, err := prepare(ctx, home, "WebKitWebDriver", fmt.Sprint("--port=", port))
	if err != nil {
		return nil, err
	}
	screen, stopScreen, err := prepare(ctx, home, "Xvfb", "-displayfd", "1", "-screen", "0", "1360x900x24")
	if err != nil {
		return nil, err
	}
	stop := func() {
		stopDriver()
		stopScreen()
	}
	defer func() {
		if err != nil {
			stop()
		}
	}()
	output, err := screen.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := screen.Start(); err != nil {
		return nil, err
	}
	var display int
	if _, err := fmt.Fscan(output, &display); err != nil {
		return nil, fmt.Errorf("start Xvfb: %w", err)
	}
	driver.Env = append(driver.Env, fmt.Sprint("DISPLAY=:", display), "GDK_BACKEND=x11", "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	if err := driver.Start(); err != nil {
		return nil, err
	}
	address := fmt.Sprintf("http://127.0.0.1:%d/session", port)
	var session struct{ SessionID string }
	if err := retry(ctx, func() error {
		value, err := call(ctx, http.MethodPost, address, map[string]any{"capabilities": struct{}{}})
		if err != nil {
			return err
		}
		return json.Unmarshal(value, &session)
	}); err != nil {
		return nil, err
	}
	address += "/" + session.SessionID
	send := func(c command, params map[string]any) (json.RawMessage, error) {
		return call(ctx, http.MethodPost, address+c.path, params)
	}
	return &Browser{send, func() {
		_, _ = call(ctx, http.MethodDelete, address, nil) // This closes the window, as does the screen's end.
		stop()
	}}, nil
}

func freePort() (int, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

func call(ctx context.Context, method, address string, params map[string]any) (json.RawMessage, error) {
	body, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", address, body)
	}
	var result struct{ Value json.RawMessage }
	err = json.Unmarshal(body, &result)
	return result.Value, err
}
