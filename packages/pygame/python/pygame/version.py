"""The release of pygame whose behaviour this module follows."""

ver = "2.6.1"
vernum = (2, 6, 1)
SDL = (2, 28, 4)
