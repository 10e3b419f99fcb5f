package main

import "errors"

func search(*bench) error { return errors.New("not written yet") }
