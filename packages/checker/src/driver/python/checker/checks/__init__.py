"""The checks' side: it runs a block, and none of the program."""
