// Package server puts the pages and the API on a socket, behind the limits and
// headers that they share. It stores nothing and opens no file.
package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/message"
)

// streamPath is where the pages send a followed save's events. That reply never
// ends, so it is outside the limits on work, and the pages bound it themselves.
const streamPath = "/live/events"

// Handler routes between the pages and the API. policy is the content security
// policy under which the pages work, and a request's work is stopped after workTime.
func Handler(pages, jsonAPI http.Handler, policy string, workTime time.Duration) http.Handler {
	limits := defaultLimits()
	limits.duration = workTime
	mux := http.NewServeMux()
	mux.Handle("/", pages)
	mux.Handle("/api/", jsonAPI)
	mux.Handle("/openapi.json", jsonAPI)
	sameOrigin := http.NewCrossOriginProtection()
	sameOrigin.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		refuse(w, r, http.StatusForbidden, message.New("another site's page may not call this server: call it from a program, or from Creel's own pages"))
	}))
	limited := http.NewServeMux()
	limited.Handle("/", sameOrigin.Handler(limits.wrap(mux)))
	limited.Handle("GET "+streamPath, pages)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		limited.ServeHTTP(w, r)
	})
}

// refuse turns a request away before its body is read, so only its headers can tell its reader's language.
func refuse(w http.ResponseWriter, r *http.Request, status int, why message.Message) {
	catalog, _ := language.Catalog(language.Match(r.Header.Get("Accept-Language"))) // Without one it is English.
	api.WriteProblem(w, status, why.In(catalog))
}

// Listen opens a TCP address, or says what to try instead.
func Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err == nil {
		return listener, nil
	}
	if errors.Is(err, errAddressInUse) {
		return nil, message.Errorf("%s is already in use, perhaps by another Creel: close that, or choose another port, as in {--addr 127.0.0.1:8090}", address)
	}
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op.Err
	}
	return nil, message.Errorf("cannot listen on %q (%w): give {--addr} as HOST:PORT, such as 127.0.0.1:8080", address, err)
}

// Serve answers on listener until ctx ends. Requests then get a few seconds to
// finish before their work is cancelled.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	const grace = 5 * time.Second
	limitMemory()
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       WorkTime,
		WriteTimeout:      2 * WorkTime, // so that work which ran out of time can still say so
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return message.Errorf("the server stopped: %w", err)
	case <-ctx.Done():
	}
	finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if server.Shutdown(finishing) != nil {
		return server.Close()
	}
	return nil
}
