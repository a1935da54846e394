"""The one ledger: which games count, and what they add up to."""
