"""What runs inside the interpreter: it loads a program, and gives it to a driver."""
