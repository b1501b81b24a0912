"""Pull requests on a forge. Each forge is a module behind `protocol.Forge`, and `choice.py` picks one."""
