"""The earlier name of `Surveyor`."""

from app.stuck.surveyor import Surveyor

board_of = Surveyor
