package main

import "errors"

func journal(*bench) error { return errors.New("not written yet") }
