package memo

import (
	"context"
	"errors"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/memo/internal/vault"
)

// An Error says why a store cannot be used.
type Error struct {
	message engine.Message
	cause   error
}

// Message returns the error's wording, which package reports can translate.
func (e *Error) Message() engine.Message { return e.message }

// Error returns the message in English.
func (e *Error) Error() string { return e.message.String() }

// Unwrap returns the cause, such as an error of the file system.
func (e *Error) Unwrap() error { return e.cause }

// wrapError returns an [*Error], unless err is nil or the end of a context.
func (s *Store) wrapError(err error) error {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	message := engine.Say("the store in %s cannot be used (%s)", s.folder, err)
	switch damage, damaged := errors.AsType[*vault.DamageError](err); {
	case damaged:
		message = engine.Say("the store in %s is damaged (%s; lotta memo prune mends it)", s.folder, damage.Where)
	case errors.Is(err, vault.ErrNewer):
		message = engine.Say("the store in %s is from a newer version of lotta", s.folder)
	case errors.Is(err, vault.ErrBusy):
		message = engine.Say("the store in %s is held by another command, which may be suspended", s.folder)
	case errors.Is(err, vault.ErrFull):
		message = engine.Say("there is no room on the disk for the store in %s", s.folder)
	case errors.Is(err, vault.ErrFileLimit):
		message = engine.Say("the store in %s needs files of 4 MiB, which is over this system's limit (ulimit -f)", s.folder)
	}
	return &Error{message, err}
}

// warnOnce warns of an error that does not stop the work, once for each wording.
func (s *Store) warnOnce(err error) {
	if storeErr, ok := errors.AsType[*Error](s.wrapError(err)); ok {
		if _, told := s.warned.LoadOrStore(storeErr.message.Format, true); !told {
			s.notify(engine.Say("%s; going on without it", storeErr.message))
		}
	}
}

func (s *Store) notify(message engine.Message) {
	if s.warn != nil {
		s.warn(message)
	}
}
