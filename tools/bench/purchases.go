package main

import "errors"

func purchases(*bench) error { return errors.New("not written yet") }
