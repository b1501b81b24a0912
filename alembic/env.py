"""Migrations run on the connection that `app.db.migrate` hands over."""

from alembic import context

from app.db.schema import METADATA, is_modelled

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=METADATA,
    include_name=is_modelled,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
