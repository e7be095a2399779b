package meteor

import (
	"fmt"
	"strings"
)

// String returns a valid card as a file that [Parse] reads back. Lines that
// would only state the standard pay or rules are left out, and the title is
// made into one line of at most 200 characters.
func (c Card) String() string {
	var file strings.Builder
	if title := cleanTitle(c.Title); title != "" {
		fmt.Fprintln(&file, "title:", writeTitle(title))
	}
	for y := Rows - 1; y >= 0; y-- {
		for x := range Columns - 1 {
			fmt.Fprintf(&file, "%-5s", c.Grid[x][y])
		}
		fmt.Fprintln(&file, c.Grid[Columns-1][y])
	}
	fmt.Fprintln(&file, "chests:", c.Chests)
	pay := c.Pay
	if pay.Odds != standardPay.Odds {
		fmt.Fprintln(&file, "odds:", join(pay.Odds[:], " "))
	}
	if pay.Odds = standardPay.Odds; pay != standardPay {
		fmt.Fprintln(&file, "all-clear:", pay.ClearBase, pay.ClearStep, pay.ClearChain)
	}
	if c.Rules.Blast != Square {
		fmt.Fprintln(&file, "blast:", c.Rules.Blast)
	}
	if c.Rules.Flight != Down {
		fmt.Fprintln(&file, "meteor:", c.Rules.Flight)
	}
	return file.String()
}

// String returns the widths as a card file spells them, such as "2 1 1 1 2".
func (c Chests) String() string { return join(c, " ") }

// String returns the blast as a card file spells it.
func (b Blast) String() string { return nameOf(blastNames[:], uint8(b)) }

// String returns the flight as a card file spells it.
func (f Flight) String() string { return nameOf(flightNames[:], uint8(f)) }

func nameOf(names []string, value uint8) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprint(value)
}

func join[T int | Multiple](values []T, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprint(value)
	}
	return strings.Join(texts, separator)
}
