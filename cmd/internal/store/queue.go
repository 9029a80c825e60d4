package store

import (
	"slices"
	"sync"
)

// queue runs writes in order on one goroutine, which lives only while there is work.
type queue struct {
	// trouble hears of the first failure after a time without any.
	trouble func(error)

	mu      sync.Mutex
	waiting []job
	failed  []job // tried again with the next write
	failing bool
	idle    chan struct{} // closed when the goroutine ends; nil if none runs
}

type job struct {
	key   string
	write func() error
}

// add queues a write in place of any earlier one with the same key.
func (q *queue) add(key string, write func() error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.start()
	q.waiting = append(slices.DeleteFunc(q.waiting, hasKey(key)), job{key, write})
}

// flush gives failed writes another try, and waits for the queue to empty.
func (q *queue) flush() {
	q.mu.Lock()
	idle := q.idle
	q.mu.Unlock()
	if idle != nil {
		<-idle
	}
	q.mu.Lock()
	q.start()
	idle = q.idle
	q.mu.Unlock()
	<-idle
}

func (q *queue) start() {
	q.waiting, q.failed = append(q.failed, q.waiting...), nil
	if q.idle == nil {
		q.idle = make(chan struct{})
		go q.run()
	}
}

func (q *queue) run() {
	for j, ok := q.next(); ok; j, ok = q.next() {
		if err := j.write(); err != nil && q.keep(j) {
			q.trouble(err)
		}
	}
}

func (q *queue) next() (job, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		q.failing = len(q.failed) > 0
		close(q.idle)
		q.waiting, q.idle = nil, nil
		return job{}, false
	}
	j := q.waiting[0]
	q.waiting = q.waiting[1:]
	return j, true
}

// keep holds a failed job for later, and reports whether the trouble is new.
func (q *queue) keep(j job) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !slices.ContainsFunc(q.waiting, hasKey(j.key)) {
		q.failed = append(q.failed, j)
	}
	isNew := !q.failing
	q.failing = true
	return isNew
}

func hasKey(key string) func(job) bool {
	return func(j job) bool { return j.key == key }
}
