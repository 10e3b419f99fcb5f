package main

import "errors"

func simulator(*bench) error { return errors.New("not written yet") }
