// Package wonder holds what the rules of the Wonder Chances share.
package wonder

import "github.com/lottaodds/lotta/engine"

// ValidateGames refuses a Wonder Chance of no games, or of more than [engine.MaxGames].
func ValidateGames(games int) error {
	switch {
	case games < 1:
		return engine.Refuse(engine.AgainstRules, "%d games are too few", games).Mend("play at least one")
	case games > engine.MaxGames:
		return engine.Refuse(engine.OverLimit, "%d games are more than the limit of %d", games, engine.MaxGames)
	}
	return nil
}

// ValidateGame refuses a game, counted from 1, that a Wonder Chance of games does not have.
func ValidateGame(game, games int) error {
	if game < 1 || game > games {
		return engine.Refuse(engine.AgainstRules, "there is no game %d", game).Mend("give one from %d to %d", 1, games)
	}
	return nil
}
