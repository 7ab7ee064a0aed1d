"""The command line: one module a command, each a thin layer over a job."""

BAD_INPUT = 2
INTERRUPTED = 130
