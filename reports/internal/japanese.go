// Package internal embeds the Japanese, which lies beside the sheets that it words.
package internal

import "embed"

// Japanese holds the files of package catalogue.
//
//go:embed catalogue/ja/*.json sheet/*/ja.json site/ja.json
var Japanese embed.FS
