"""Proposals that were approved together, and so can be undone together."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.base import Base


class BatchMemberRow(Base):
    __tablename__ = "batch_members"

    proposal_id: Mapped[str] = mapped_column(ForeignKey("proposals.id", ondelete="CASCADE"), primary_key=True)
    batch: Mapped[str] = mapped_column(index=True)
    position: Mapped[int]
