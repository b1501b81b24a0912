"""The commands that agents and hooks call all day, on real repositories and on generated ones."""
