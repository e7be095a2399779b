package reports

import "github.com/lottaodds/lotta/reports/internal/sheet/garden"

func init() { register(garden.Sheets) }
