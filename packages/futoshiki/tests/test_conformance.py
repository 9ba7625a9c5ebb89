from seedcore.testing import Conformance


class TestFutoshiki(Conformance):
    name = "futoshiki"
