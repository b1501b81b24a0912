"""The failure classes that only this format has, or that it words its own way."""
