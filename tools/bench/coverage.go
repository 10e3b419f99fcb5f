package main

import "errors"

func coverage(*bench) error { return errors.New("not written yet") }
