# The subclass stores the name under its own prefix.
# outcome: AttributeError
class Printer:
    def page_count(self):
        return len(self.__pages)  # expect: SCO305

class LabelPrinter(Printer):
    def load(self, labels):
        self.__pages = labels
        return self.page_count()

LabelPrinter().load(["jam"])
# message: 5:25: SCO305 mangled to '_Printer__pages', this misses LabelPrinter's '__pages' on line 9 and raises AttributeError; rename both, with one underscore
