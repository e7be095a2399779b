package enumerate

import (
	"errors"
	"reflect"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/engine/tree"
)

func TestQuestionsAgreeWithTheirPlainEngines(t *testing.T) {
	for _, question := range []Question{
		GardenQuestion{garden.Game{Free: garden.Cards()[7]}},
		GardenQuestion{garden.Game{Free: []int{1, 8, 19, 25}, Hit: []int{13, 7}, NoTurn: true, Pay: []int64{100, 0, 5, 7}}},
		GardenQuestion{garden.Game{Free: []int{1, 5, 21, 25}, Hit: []int{13, 7, 9, 17, 19, 3}}},
		GardenQuestion{garden.Game{Free: []int{1, 5, 21, 25}}}, // which makes five lines too rarely for a sample
		TreeQuestion{tree.Game{Jumps: []int{2}}},
		TreeQuestion{tree.Game{Jumps: []int{3}, OddsUp: []int{7}, Pay: []int64{1, 2, 3, 4, 5, 600}}},
		TreeQuestion{tree.Game{Heaven: true, Jumps: []int{3, 2}, OddsUp: []int{5, 2}}},
	} {
		sampling := Sampling{Trials: 20_000, Seed: 1}
		check, err := CrossCheck(t.Context(), question, sampling, Options{})
		if err != nil || len(check.Disagreements()) > 0 {
			t.Errorf("%+v: %v, %+v", question, err, check)
		}
		if odds, err := Simulate(t.Context(), question, Sampling{Trials: 10}, Options{}); err != nil || reflect.TypeOf(odds) != reflect.TypeOf(check.Odds) {
			t.Errorf("%+v: the sample is %T (%v)", question, odds, err)
		}
	}
}

func TestQuestionsThatCannotBeAreRefused(t *testing.T) {
	for _, question := range []Question{MoonlightQuestion{}, StardustQuestion{}, SunshineQuestion{}, GardenQuestion{}, TreeQuestion{}, TreeQuestion{tree.Game{Jumps: []int{2}, Pay: []int64{1}}}} {
		_, simulated := Simulate(t.Context(), question, Sampling{Trials: 1}, Options{})
		_, checked := CrossCheck(t.Context(), question, Sampling{Trials: 1}, Options{})
		if _, ok := errors.AsType[*engine.Error](simulated); !ok || checked == nil {
			t.Errorf("%+v: %v, %v", question, simulated, checked)
		}
	}
}
