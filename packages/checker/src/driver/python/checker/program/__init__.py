"""The program's side: it does what it is asked, and is trusted with nothing."""
