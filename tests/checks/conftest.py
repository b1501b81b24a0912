from tests.changes.conftest import shop

__all__ = ["shop"]
