package ui

import "fmt"

// memoLimit bounds the remembered strings; past it they are all made anew.
const memoLimit = 4096

// memoKey is everything that a remembered string was made from.
type memoKey struct {
	format  string
	numbers [3]int
	words   [3]string
}

// Format is fmt.Sprintf for up to three whole numbers.
func (c *Context) Format(format string, numbers ...int) string {
	key := memoKey{format: format}
	count := copy(key.numbers[:], numbers)
	return c.remember(key, func() string {
		return fmt.Sprintf(format, []any{key.numbers[0], key.numbers[1], key.numbers[2]}[:count]...)
	})
}

// Join puts up to three pieces of text together.
func (c *Context) Join(words ...string) string {
	key := memoKey{format: "join"}
	copy(key.words[:], words)
	return c.remember(key, func() string { return key.words[0] + key.words[1] + key.words[2] })
}

// Count returns a number and a noun whose plural ends in s, such as "1 move" or "2 moves".
func (c *Context) Count(n int, noun string) string {
	if n != 1 {
		noun = c.Join(noun, "s")
	}
	return c.Join(c.Number(n), " ", noun)
}

func (c *Context) remember(key memoKey, build func() string) string {
	text, ok := c.memo[key]
	if !ok {
		if len(c.memo) >= memoLimit {
			clear(c.memo)
		}
		text = build()
		c.memo[key] = text
	}
	return text
}
