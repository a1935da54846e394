"""Whether a player can go out first, whatever the others do. It knows nothing of findings or of text."""
