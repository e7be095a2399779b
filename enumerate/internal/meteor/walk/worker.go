package walk

import (
	"context"
	"sync"

	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// A Worker plays tasks somewhere that shares no memory with the walk, by passing them to a [Server].
type Worker interface {
	Play(ctx context.Context, task []byte) (result []byte, err error)
}

const (
	// taskSequences is the size of a task: about a tenth of a second in WebAssembly.
	taskSequences = 6 << 20
	// callsPerWorker keeps a task waiting at each worker while it plays another.
	callsPerWorker = 2
)

// delegate has workers play the units that the ledger lacks, and commits them.
func (w *walker) delegate(ctx context.Context, base *layer, ledger *ledger, workers []Worker) error {
	setting, callers := settingOf(w.position, base.depth), callsPerWorker*len(workers)
	tasks := base.tasks(ledger.done.missing(), sequences(w.batches[base.depth:]), callers)
	return pool.Run(ctx, callers, len(tasks), func(caller, n int) error {
		var task message
		task.putSetting(&setting)
		for _, unit := range tasks[n] {
			if states := base.units[unit]; len(states) > 0 {
				task.putUnit(states, base.part(unit))
			}
		}
		data, err := workers[caller%len(workers)].Play(ctx, task.seal(taskKind))
		if err != nil {
			return err
		}
		result, err := unseal(resultKind, data)
		if err != nil {
			return err
		}
		ledger.commit(tasks[n], result.takeEndings())
		ledger.advance(len(tasks[n]))
		ledger.save(saveEvery)
		return nil
	})
}

// tasks cuts units into runs, given the sequences that follow each state. The
// runs shrink towards the end, so that all the callers finish together.
func (l *layer) tasks(units []int, perState uint64, callers int) (tasks [][]int) {
	size := func(unit int) uint64 { return uint64(len(l.units[unit])) * perState / uint64(l.part(unit).N) }
	var left, run uint64
	for _, unit := range units {
		left += size(unit)
	}
	first := 0
	for i, unit := range units {
		run, left = run+size(unit), left-size(unit)
		if run >= min(max(left/uint64(callers), taskSequences/16), taskSequences) || i == len(units)-1 {
			tasks, first, run = append(tasks, units[first:i+1]), i+1, 0
		}
	}
	return tasks
}

// A Server is a [Worker] that plays tasks here, one at a time. The zero value is ready for use.
type Server struct {
	mu       sync.Mutex
	setting  setting
	pipeline *pipeline // kept for as long as tasks have the same setting
	states   []kernel.State
}

// Play returns the endings of the task's states.
func (s *Server) Play(ctx context.Context, data []byte) ([]byte, error) {
	task, err := unseal(taskKind, data)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if setting := task.takeSetting(); s.pipeline == nil || setting != s.setting {
		s.setting, s.pipeline = setting, newWalker(kernel.Backends()[0], setting.position(), 1).newPipeline(0)
	}
	for len(task) > 0 && err == nil {
		var part kernel.Part
		s.states, part = task.takeUnit(s.states[:0])
		err = s.pipeline.run(ctx, s.states, part)
	}
	endings := s.pipeline.counter.drain()
	if err != nil {
		return nil, err
	}
	var result message
	result.putEndings(endings)
	return result.seal(resultKind), nil
}
