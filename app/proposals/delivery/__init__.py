"""How an approved change reaches the target branch. `ways.py` has the three ways; the rest serves pull requests.

The database says what the `taskmend/…` branch should hold, and `following.py` makes the remote and the forge agree.
An approval is stored before anything is sent, so whatever cuts a delivery short, the next look finishes it.
"""
