from seedcore.testing import SavedFiles


class TestSavedFiles(SavedFiles):
    pass
