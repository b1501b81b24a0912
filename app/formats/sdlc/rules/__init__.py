"""The failure classes that only this format has, a module each."""
