package reports

import "github.com/lottaodds/lotta/reports/internal/sheet/tree"

func init() {
	register(tree.Anima)
	register(tree.Heaven)
}
