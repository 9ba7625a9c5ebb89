"""Water jugs: fill, empty and pour until one jug holds the amount that is asked for."""

from jugs.verbs import Jugs

game = Jugs()
