"""Format 2: the days that an operator has excused."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """Adds their table."""
    op.create_table(
        "referee_excused",
        sa.Column("day", sa.Integer, nullable=False, autoincrement=False),
        sa.PrimaryKeyConstraint("day", name="referee_excused_pk"),
    )
