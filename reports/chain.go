package reports

import sheets "github.com/lottaodds/lotta/reports/internal/sheet/chain"

func init() { register(sheets.Sheets) }
