package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

func TestServeFindsAFreePortAndStops(t *testing.T) {
	// If this fails, the port is taken already.
	if taken, err := net.Listen("tcp", "127.0.0.1:7925"); err == nil {
		defer taken.Close()
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- Run(ctx, []string{"serve", "--no-store", "--lang", "ja"}, nil, stdout, io.Discard)
	}()
	address, _ := bufio.NewReader(printed).ReadString('\n')
	if !strings.HasPrefix(address, "http://127.0.0.1:") || strings.Contains(address, ":7925/") {
		t.Fatalf("the address is %q", address)
	}
	answer, err := http.Get(strings.TrimSpace(address))
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	if page, _ := io.ReadAll(answer.Body); !strings.Contains(string(page), "ムーンライト") || !strings.HasSuffix(string(page), "</html>\n") {
		t.Errorf("the page is\n%s", page)
	}
	stop()
	if got := <-status; got != exitInterrupted {
		t.Errorf("the exit status is %d", got)
	}
}

func TestServeRefusesAnAddress(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for address, want := range map[string]int{"8080": exitBadInput, "localhost:65536": exitBadInput, taken.Addr().String(): exitFailed} {
		var stderr strings.Builder
		if got := Run(t.Context(), []string{"serve", "--addr", address}, nil, io.Discard, &stderr); got != want || !strings.Contains(stderr.String(), address) {
			t.Errorf("%s: status %d, want %d; %s", address, got, want, &stderr)
		}
	}
}

func TestOnlyLoopbackHasNoKey(t *testing.T) {
	for ip, want := range map[string]string{
		"127.0.0.1": "http://127.0.0.1:80/", "::1": "http://[::1]:80/",
		"192.0.2.1": "http://192.0.2.1:80/?key=", "0.0.0.0": "http://127.0.0.1:80/?key=", "::": "http://127.0.0.1:80/?key=",
	} {
		at := net.TCPAddr{IP: net.ParseIP(ip), Port: 80}
		address, key := pageAddress(at)
		_, another := pageAddress(at)
		if address != want+key || strings.HasSuffix(want, "=") != (len(key) > 20 && key != another) {
			t.Errorf("%s: the address is %s, and the next key %q", ip, address, another)
		}
	}
}
