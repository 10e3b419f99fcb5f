package main

import "errors"

func logs(*bench) error { return errors.New("not written yet") }
