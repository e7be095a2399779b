package memo

import (
	"context"
	"sync"

	"github.com/lottaodds/lotta/enumerate"
)

// cacheSize is room for the results of some hundreds of Chain Bomber cards, in bytes.
const cacheSize = 8 << 20

// A Cache is an [enumerate.Store] in memory, with which work that has no [Store] counts a repeated
// position once. It keeps no checkpoints, and starts afresh when it is full. The zero value is ready for use.
type Cache struct {
	mu      sync.Mutex
	results map[string]enumerate.Record
	size    int
}

// Load implements [enumerate.Store].
func (c *Cache) Load(_ context.Context, keys [][]byte) (records []enumerate.Record) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, key := range keys {
		records = append(records, c.results[string(key)])
	}
	return records
}

// Save implements [enumerate.Store]. It keeps the records' slices.
func (c *Cache) Save(_ context.Context, records []enumerate.Record) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, record := range records {
		if !record.Finished {
			continue
		}
		if c.results == nil || c.size > cacheSize {
			c.results, c.size = map[string]enumerate.Record{}, 0
		}
		c.results[string(record.Key)] = record
		c.size += 2*len(record.Key) + cap(record.Data)
	}
}
