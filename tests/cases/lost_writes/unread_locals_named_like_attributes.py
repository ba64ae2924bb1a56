# Shorthands, calls for their effect, tests and methods that set the attribute mean a local.
# outcome: ok
class Job:
    def __init__(self):
        self.name = self.result = self.size = self.rows = None

    def describe(self):
        name = self.rows[0].name
        size, rows = 1, 2
        run = stop = 1
        return self.stop()

    async def run(self):
        result = await self.describe()
        print(self.run)

    def check(self):
        run = 1
        stop = 2
        size = count = 0
        return count

    def resize(self):
        size = 1
        self.size = 2

    def test_size(self):
        size = 3

    @staticmethod
    def make(other):
        size = 4
        return other
