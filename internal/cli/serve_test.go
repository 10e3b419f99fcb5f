package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/home"
)

func TestDoubleClickServesEvenOnABusyPort(t *testing.T) {
	home.Empty(t)
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	announced, out := io.Pipe()
	root := Root()
	root.SetArgs(append(doubleClickArgs(busy.Addr().String()), "--no-browser"))
	root.SetOut(out)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	ended := make(chan error, 1)
	go func() { ended <- root.ExecuteContext(ctx); out.Close() }()

	line, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatal(<-ended)
	}
	url := strings.Fields(line)[3]
	for _, path := range []string{"", "openapi.json"} {
		response, err := http.Get(url + path)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != http.StatusOK || !strings.Contains(response.Header.Get("Content-Security-Policy"), "default-src") {
			t.Errorf("/%s: %s with the headers %v", path, response.Status, response.Header)
		}
	}
	interrupt()
	if err := <-ended; err != nil {
		t.Errorf("Ctrl-C ended the server with %v", err)
	}
}
