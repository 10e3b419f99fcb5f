package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func says(text string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) })
}

func call(h http.Handler, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func post(body string) *http.Request {
	return httptest.NewRequest(http.MethodPost, "/api/v1/q", strings.NewReader(body))
}

func TestRoutesShareThePolicy(t *testing.T) {
	h := Handler(says("page"), says("api"), "default-src 'none'", WorkTime)
	for path, want := range map[string]string{"/": "page", "/fish/luck": "page", "/api/v1/x": "api", "/openapi.json": "api"} {
		w := call(h, httptest.NewRequest(http.MethodGet, path, nil))
		if policy := w.Header().Get("Content-Security-Policy"); w.Body.String() != want || policy != "default-src 'none'" {
			t.Errorf("%s gave %q under the policy %q, want %q", path, w.Body, policy, want)
		}
	}
}

func TestAnotherSiteMayNotPost(t *testing.T) {
	r := post("{}")
	r.Header.Set("Sec-Fetch-Site", "cross-site")
	if w := call(Handler(says("page"), says("api"), "", WorkTime), r); w.Code != http.StatusForbidden {
		t.Errorf("status %d, want 403", w.Code)
	}
}

func TestBodyLimit(t *testing.T) {
	var readErr error
	h := limits{bodyBytes: 4, heavyBytes: 9, working: 1, duration: time.Minute}.wrap(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, readErr = io.ReadAll(r.Body)
	}))
	if w := call(h, post("1234")); w.Code != http.StatusOK || readErr != nil {
		t.Errorf("a body at the limit: status %d, %v", w.Code, readErr)
	}
	if w := call(h, post("12345")); w.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("a declared long body: status %d, want 413", w.Code)
	}
	undeclared := post("12345")
	undeclared.ContentLength = -1
	call(h, undeclared)
	if _, ok := errors.AsType[*http.MaxBytesError](readErr); !ok {
		t.Errorf("an undeclared long body was read with %v", readErr)
	}
}

func TestQueueThenRefuseThenTimeOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		started := make(chan struct{}, 3)
		h := limits{bodyBytes: 9, heavyBytes: 9, working: 1, waiting: 1, duration: time.Minute}.wrap(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			started <- struct{}{}
			<-r.Context().Done()
		}))
		for range 2 {
			go call(h, post(""))
			time.Sleep(time.Second)
		}
		if w := call(h, post("")); w.Code != http.StatusServiceUnavailable || len(started) != 1 {
			t.Errorf("with the queue full: status %d and %d at work, want 503 and 1", w.Code, len(started))
		}
		time.Sleep(2 * time.Minute)
		if len(started) != 2 {
			t.Errorf("%d started, want the queued request to follow the one that timed out", len(started))
		}
	})
}

func TestListenErrors(t *testing.T) {
	first, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	if _, err := Listen(first.Addr().String()); err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("a busy port: %v", err)
	}
	if _, err := Listen("8080"); err == nil || !strings.Contains(err.Error(), "HOST:PORT") {
		t.Errorf("a bare port: %v", err)
	}
}

// serve runs h on a free loopback port. stop waits for the server to end.
func serve(t *testing.T, h http.HandlerFunc) (url string, stop func() error) {
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- Serve(ctx, listener, Handler(h, h, "", WorkTime)) }()
	return "http://" + listener.Addr().String(), func() error { cancel(); return <-ended }
}

func get(ctx context.Context, url string) (string, error) {
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

func TestWorkEndsWhenTheClientLeaves(t *testing.T) {
	client, leave := context.WithCancel(t.Context())
	why := make(chan error, 1)
	url, stop := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		leave()
		<-r.Context().Done()
		why <- r.Context().Err()
	})
	_, _ = get(client, url) // it fails, having left
	if err := <-why; !errors.Is(err, context.Canceled) {
		t.Errorf("the work ended with %v, want it cancelled", err)
	}
	if err := stop(); err != nil {
		t.Error(err)
	}
}

func TestShutdownLetsARequestFinish(t *testing.T) {
	arrived, stopped := make(chan struct{}), make(chan error, 1)
	url, stop := serve(t, func(w http.ResponseWriter, r *http.Request) {
		close(arrived)
		time.Sleep(50 * time.Millisecond)
		says("whole").ServeHTTP(w, r)
	})
	go func() { <-arrived; stopped <- stop() }()
	if body, err := get(t.Context(), url); body != "whole" || err != nil {
		t.Errorf("got %q, %v", body, err)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}
