package webdriver

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
)

// Firefox starts a headless Firefox, with its profile in the empty folder home.
func Firefox(ctx context.Context, home string) (*Browser, error) {
	program := "firefox-esr"
	if _, err := exec.LookPath("firefox"); err == nil {
		program = "firefox"
	}
	// With port 0 Firefox picks a free one, and writes it into the profile.
	if err := os.WriteFile(filepath.Join(home, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o600); err != nil {
		return nil, err
	}
	firefox, stop, err := prepare(ctx, home, program, "--headless", "--marionette", "--no-remote", "--profile", home)
	if err != nil {
		return nil, err
	}
	var socket net.Conn
	if err = firefox.Start(); err == nil {
		err = retry(ctx, func() error {
			port, err := os.ReadFile(filepath.Join(home, "MarionetteActivePort"))
			if err == nil {
				socket, err = net.Dial("tcp", "127.0.0.1:"+string(port))
			}
			return err
		})
	}
	if err != nil {
		stop()
		return nil, err
	}
	m := &marionette{socket, bufio.NewReader(socket)}
	if _, err = m.read(); err == nil { // the greeting
		_, err = m.send(command{name: "NewSession"}, map[string]any{})
	}
	if err != nil {
		stop()
		return nil, err
	}
	return &Browser{m.send, func() {
		_ = socket.Close() // Firefox is about to stop.
		stop()
	}}, nil
}

// A marionette exchanges messages, each of which is its length, a colon and JSON.
type marionette struct {
	out io.Writer
	in  *bufio.Reader
}

func (m *marionette) read() ([]byte, error) {
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(m.in, message)
	return message, err
}

func (m *marionette) send(c command, params map[string]any) (json.RawMessage, error) {
	message, err := json.Marshal([]any{0, 1, "WebDriver:" + c.name, params})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.out, "%d:%s", len(message), message); err != nil {
		return nil, err
	}
	if message, err = m.read(); err != nil {
		return nil, err
	}
	var failure *struct{ Message string }
	var result struct{ Value json.RawMessage }
	if err := json.Unmarshal(message, &[]any{new(int), new(int), &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("%s: %s", c.name, failure.Message)
	}
	return result.Value, nil
}
