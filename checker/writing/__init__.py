"""The one writer of notation."""
