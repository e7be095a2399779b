package engine

// The length of a Wonder Chance, in games.
const (
	Games    = 3   // on a real machine
	MaxGames = 100 // in a what-if
)

// ValidateGames refuses a Wonder Chance of no games, or of more than [MaxGames].
func ValidateGames(games int) error {
	switch {
	case games < 1:
		return Refuse(AgainstRules, "%d games are too few", games).Mend("play at least one")
	case games > MaxGames:
		return Refuse(OverLimit, "%d games are more than the limit of %d", games, MaxGames)
	}
	return nil
}
