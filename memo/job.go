package memo

import (
	"context"
	"encoding/binary"
	"slices"
	"time"

	"github.com/lottaodds/lotta/memo/internal/vault"
)

// A Job is work that was begun and has not been finished.
type Job struct {
	ID      string
	Request []byte    // as given to [Store.Begin]
	Share   float64   // how much was done, from 0 to 1
	Updated time.Time // when it was last worked on
}

// Jobs returns the unfinished jobs, the least recently updated first. Some may
// be running in other processes.
func (s *Store) Jobs(ctx context.Context) ([]Job, error) {
	var jobs []Job
	err := s.view(ctx, func(r *vault.Reader) (err error) {
		names := r.Names(requestPrefix)
		jobs = make([]Job, len(names))
		for i, name := range names {
			job := &jobs[i]
			job.ID = name[len(requestPrefix):]
			if job.Request, err = r.Get(name); err != nil {
				return err
			}
			progress, err := r.Get(progressPrefix + job.ID)
			if err != nil {
				return err
			}
			job.Share, job.Updated = decodeProgress(progress)
		}
		return nil
	})
	if err != nil {
		return nil, s.wrapError(err)
	}
	slices.SortStableFunc(jobs, func(a, b Job) int { return a.Updated.Compare(b.Updated) })
	return jobs, nil
}

// A job's progress is a record apart from its request, which may be long:
//
//	millionths done 4 | Unix time in milliseconds 8      big-endian
const (
	progressSize = 12
	million      = 1e6
)

func encodeProgress(share float64, updated time.Time) []byte {
	data := binary.BigEndian.AppendUint32(nil, uint32(share*million))
	return binary.BigEndian.AppendUint64(data, uint64(updated.UnixMilli()))
}

// decodeProgress returns zeros for progress that was lost.
func decodeProgress(data []byte) (share float64, updated time.Time) {
	if len(data) != progressSize {
		return 0, time.Time{}
	}
	share = min(float64(binary.BigEndian.Uint32(data))/million, 1)
	return share, time.UnixMilli(int64(binary.BigEndian.Uint64(data[4:])))
}
