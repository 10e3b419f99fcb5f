package cli

import (
	"fmt"
	"io"
	"net"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/server"
	"github.com/creel-calc/creel/internal/web"
)

const defaultAddress = "127.0.0.1:8080"

func serveCommand(questions []question.Question) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the web app, and serve the JSON API",
		Long: "Open the web app, and serve the JSON API, which /openapi.json describes.\n\n" +
			"The server stores nothing, and only this machine can reach it unless --addr says otherwise.",
		Example:           "creel serve\ncreel serve --addr 127.0.0.1:8090 --no-browser",
		Args:              noArguments(nil),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	address := cmd.Flags().String("addr", defaultAddress, "the host and port to listen on; port 0 takes any free one")
	noBrowser := cmd.Flags().Bool("no-browser", false, "do not open the web app in a browser")
	hosts := cmd.Flags().StringSlice("allow-host", nil, "a name besides localhost to answer to on loopback, such as a proxy's")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		listener, err := server.Listen(*address)
		if err != nil {
			return err
		}
		url := browserURL(listener.Addr().(*net.TCPAddr))
		fmt.Fprintf(cmd.OutOrStdout(), "Creel is at %s until you press Ctrl-C or close this window.\n", url)
		if !*noBrowser {
			go openBrowser(url, cmd.ErrOrStderr()) // some launchers return only when the browser closes
		}
		handler := server.Handler(web.Handler(questions), api.Handler(questions, Version()), web.ContentSecurityPolicy)
		return server.Serve(cmd.Context(), listener, server.CheckHost(listener.Addr(), append(*hosts, *address), handler))
	}
	return cmd
}

func browserURL(address *net.TCPAddr) string {
	if address.IP.IsUnspecified() {
		address = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: address.Port}
	}
	return "http://" + address.String() + "/"
}

func openBrowser(url string, errs io.Writer) {
	if browser.OpenURL(url) != nil {
		fmt.Fprintln(errs, "No browser could be started: open that address in yours.")
	}
}

// doubleClickArgs opens the web app. Someone who double-clicked cannot add
// --addr, so a busy port gives way to any free one.
func doubleClickArgs(address string) []string {
	if listener, err := server.Listen(address); err == nil && listener.Close() == nil {
		return []string{"serve", "--addr", address}
	}
	return []string{"serve", "--addr", "127.0.0.1:0"}
}
