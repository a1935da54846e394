"""Who pays whom, and why. `steps` has the rules, and `settling` takes a game through them."""
