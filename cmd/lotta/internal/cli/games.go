package cli

import "github.com/spf13/cobra"

// The four commands that take a game. Their subcommands are in a file for each game.

func (a *app) odds() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds GAME",
		Short: a.say("Give the exact odds of a game"),
		Example: `lotta odds meteor example:standard
lotta odds moonlight 1-10,12
lotta odds stardust 6
lotta odds gacha 5x2.4% --price 300`,
	}
	cmd.AddCommand(a.oddsMeteor(), a.oddsMoonlight(), a.oddsStardust(), a.oddsGacha())
	return cmd
}

func (a *app) simulate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "simulate GAME",
		Short: a.say("Estimate the odds by playing many random games"),
		Example: `lotta simulate meteor example:standard --trials 100000
lotta simulate moonlight all --seed 1`,
	}
	cmd.AddCommand(a.simulateMeteor(), a.simulateMoonlight(), a.simulateStardust(), a.simulateGacha())
	return cmd
}

func (a *app) check() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check GAME",
		Short: a.say("Compare the exact odds with random games"),
		Example: `lotta check moonlight 1-10,12
lotta check gacha 5x2.4% --seed 1`,
	}
	cmd.AddCommand(a.checkMeteor(), a.checkMoonlight(), a.checkStardust(), a.checkGacha())
	return cmd
}

func (a *app) play() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: a.say("Play one game, step by step"),
		Example: `lotta play meteor example:standard 24,10,1,3,4
lotta play moonlight all --seed 1`,
	}
	cmd.AddCommand(a.playMeteor(), a.playMoonlight(), a.playGacha())
	return cmd
}
