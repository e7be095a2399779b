package cli

import "runtime/debug"

// version is set in a release by
//
//	-ldflags "-X github.com/lottaodds/lotta/cmd/lotta/internal/cli.version=v1.0.0"
var version string

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
