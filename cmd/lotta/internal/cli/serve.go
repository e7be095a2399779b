package cli

import (
	"crypto/rand"
	"fmt"
	"net"
	"runtime/debug"
	"strconv"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/api"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/cmd/lotta/internal/web"
	"github.com/lottaodds/lotta/engine"
)

// programSize is the memory that the runtime's limit does not count. A server makes
// garbage for as long as it runs, so unlike the other commands it reaches that limit.
const programSize = 24 << 20

// An endpoint is where to listen. An empty host means every interface, and port 0 any free one.
type endpoint struct {
	host string
	port uint64
}

func (e endpoint) String() string { return net.JoinHostPort(e.host, strconv.FormatUint(e.port, 10)) }

func parseEndpoint(text string) (e endpoint, err error) {
	var port string
	if e.host, port, err = net.SplitHostPort(input.Fold(text)); err == nil {
		e.port, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return e, engine.Errorf("this is not a host and a port").At(input.All(text)).WithHint("write it like 127.0.0.1:7925")
	}
	return e, nil
}

func (a *app) serve() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [CARD]",
		Short: a.say("Enter a card and see its odds in the browser"),
		Example: `lotta serve --open
lotta serve --open example:lively
lotta serve --addr 127.0.0.1:8080 --lang ja`,
		Args: cobra.MaximumNArgs(1),
	}
	at := endpoint{"127.0.0.1", 7925}
	cmd.Flags().Var(typed(&at, parseEndpoint).shown(at.String()), "addr", a.say("listen at `ADDRESS`, a host and a port"))
	open := cmd.Flags().Bool("open", false, a.say("open the page in the browser"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		fragment := ""
		if len(args) > 0 {
			var err error
			if fragment, err = api.FragmentOf(a.request(cmd), args[0]); err != nil {
				return err
			}
		}
		listener, err := net.Listen("tcp", at.String())
		if err != nil && !cmd.Flags().Changed("addr") {
			listener, err = net.Listen("tcp", endpoint{host: at.host}.String())
		}
		if err != nil {
			return failure(engine.Say("cannot listen at %s (try another --addr): %s", at.String(), err))
		}
		address, key := pageAddress(*listener.Addr().(*net.TCPAddr))
		a.note(engine.Say("Open this address in a browser, and keep this window open. Ctrl-C stops lotta."))
		fmt.Fprintln(a.stdout, address+fragment)
		if *open {
			go a.openBrowser(address + fragment) // some openers last as long as the browser
		}
		options := a.options()
		debug.SetMemoryLimit(a.memory - programSize)
		a.progress.Stop()
		options.Progress, options.Note = nil, nil // the page shows its own
		config := web.Config{Host: at.host, Key: key, Options: options}
		if cmd.Flags().Changed("lang") {
			config.Language = a.language
		}
		return web.Serve(cmd.Context(), listener, config)
	}
	return cmd
}

// pageAddress returns the address of the page. Where other computers can reach it, it has a random key.
func pageAddress(at net.TCPAddr) (address, key string) {
	if at.IP.IsLoopback() {
		return "http://" + at.String() + "/", ""
	}
	if at.IP.IsUnspecified() {
		at.IP = net.IPv4(127, 0, 0, 1)
	}
	key = rand.Text()
	return "http://" + at.String() + "/?key=" + key, key
}

func (a *app) openBrowser(address string) {
	browser.Stdout = a.stderr
	if err := browser.OpenURL(address); err != nil {
		a.warn(engine.Say("the browser did not open: %s", err))
	}
}
