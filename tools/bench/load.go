package main

import "errors"

func load(*bench) error { return errors.New("not written yet") }
