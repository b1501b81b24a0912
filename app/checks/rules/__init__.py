"""The failure classes that hold in any format, a module each. A format lists those that it uses."""
