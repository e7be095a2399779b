package reports

import "github.com/lottaodds/lotta/reports/internal/sheet/sunshine"

func init() { register(sunshine.Sheets) }
