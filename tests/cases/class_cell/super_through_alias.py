# Only the name super, or __class__, creates the cell.
# outcome: RuntimeError
parent = super

class Base:
    def with_cell(self):
        return parent(), __class__
    def without_cell(self):
        return parent()  # expect: SCO403

Base().with_cell()
Base().without_cell()
# message: 9:16: SCO403 without_cell() has no '__class__', so parent() raises RuntimeError; write 'super()'
