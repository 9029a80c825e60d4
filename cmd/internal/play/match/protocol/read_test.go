package protocol

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode"
)

const secret = `"AAAAAAAAAAAAAAAAAAAAAAAAAA"`

var requests = map[string]Code{
	`{"type":"open","version":2,"key":` + secret + `}`:                                               "",
	`{"type":"create","version":2,"key":` + secret + `,"secret":` + secret + `,"seat":1,"setup":{}}`: "",
	`{"type":"sit","secret":` + secret + `,"name":"\u001b[2J Ann"}`:                                  "",
	`{"type":"act","at":3,"act":"1,1,1","later":true}`:                                               "",
	`{"type":"open","key":` + secret + `}`:                                                           BadVersion,
	`{"version":1,"secret":"c2VjcmV0","at":0}`:                                                       BadVersion,
	`{"type":"open","version":3,"key":7}`:                                                            BadVersion,
	`{"type":"open","version":2,"key":"short"}`:                                                      BadRequest,
	`{"type":"sit","secret":"AAAAAAAAAAAA AAAAAAAAAAAAAA"}`:                                          BadRequest,
	`{"type":"create","version":2,"key":` + secret + `,"secret":` + secret + `,"seat":3,"setup":{}}`: BadRequest,
	`{"type":"act","at":-1}`:                                                                         BadRequest,
	`{"type":"say","phrase":"anything"}`:                                                             BadRequest,
	`{"type":"list"}`:                                                                                BadRequest,
	`[]`:                                                                                             BadRequest,
}

func TestRequestsAreChecked(t *testing.T) {
	for message, want := range requests {
		_, err := ParseRequest([]byte(message))
		var got Code
		if refusal, ok := errors.AsType[*Error](err); ok {
			got = refusal.Code
		}
		if got != want {
			t.Errorf("%s: %q (%v), want %q", message, got, err, want)
		}
	}
}

func FuzzRequest(f *testing.F) {
	for message := range requests {
		f.Add([]byte(message))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		r, err := ParseRequest(message)
		if err != nil {
			return
		}
		if strings.ContainsFunc(r.Name, unicode.IsControl) {
			t.Errorf("the name is %q", r.Name)
		}
		written, _ := json.Marshal(r)
		if _, err := ParseRequest(written); err != nil {
			t.Errorf("%s cannot be read again: %v", written, err)
		}
	})
}

func FuzzReply(f *testing.F) {
	f.Add([]byte(`{"type":"state","from":1,"acts":["0,0,0"],"you":2,"seats":[{"name":"\u001b"},{"ms":5}]}`))
	f.Add([]byte(`{"type":"state"}`))
	f.Add([]byte(`{"type":"error","code":"taken","message":"\u0007"}`))
	f.Fuzz(func(t *testing.T, message []byte) {
		r, err := ParseReply(message)
		switch {
		case err != nil:
		case r.Type == StateReply && (r.You > 2 || strings.ContainsFunc(r.Seats[0].Name+r.Seats[1].Name, unicode.IsControl)):
			t.Errorf("it lets %+v through", r.State)
		case r.Type == ErrorReply && strings.ContainsFunc(r.Message, unicode.IsControl):
			t.Errorf("it lets %q through", r.Message)
		}
	})
}
