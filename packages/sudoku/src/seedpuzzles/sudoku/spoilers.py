"""Changes that leave a puzzle with no solution or with several."""

from seedcore.toolkit.spoilers import Spoilers, add_wrong_given, drop_given

SPOILERS = Spoilers(to_none=add_wrong_given, to_several=drop_given)
