"""Trials of house rules, to find those that explain a log."""
