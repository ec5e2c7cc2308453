"""Checking a bundle: build a fresh workspace from its inputs, repeat its runs, and compare."""

from apura.reproduction.checking import TableCheck, repeat_run, reproduce, verdict

__all__ = ["TableCheck", "repeat_run", "reproduce", "verdict"]
