"""What runs inside the interpreter: it loads a learner's program and tries one check on it."""
