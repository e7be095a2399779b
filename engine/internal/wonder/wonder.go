// Package wonder holds what the rules of the Wonder Chances share.
package wonder

import "github.com/lottaodds/lotta/engine"

// ValidateGames refuses a Wonder Chance of no games, or of more than [engine.MaxGames].
func ValidateGames(games int) error {
	switch {
	case games < 1:
		return engine.Errorf("%d games are too few", games).WithHint("play at least one")
	case games > engine.MaxGames:
		return engine.Errorf("%d games are more than the limit of %d", games, engine.MaxGames)
	}
	return nil
}

// ValidateGame refuses a game, counted from 1, that a Wonder Chance of games does not have.
func ValidateGame(game, games int) error {
	if game < 1 || game > games {
		return engine.Errorf("there is no game %d", game).WithHint("give one from %d to %d", 1, games)
	}
	return nil
}
