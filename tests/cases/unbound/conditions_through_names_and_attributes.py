# A named condition, an alias, an attribute and an item match their originals.
# outcome: ok
def named(author):
    if author is not None:
        byline = author
    has_author = bool(author is not None)
    return byline if has_author else ""

def aliased(rows):
    if len(rows) > 0:
        first = rows[0]
    count, same = len(rows), rows
    size = len(rows)
    return size > 0 and first, count, same

def attribute(self, options, kinds):
    if self.debug and options["log"] and self.kind in kinds:
        log = []
    self.calls = 1
    if self.kind in kinds and options["log"] and self.debug and self.ready():
        return log  # expect: SCO904

def collected(texts):
    errors = []
    try:
        number = int(texts[0])
    except ValueError:
        errors.append("bad")
    if not errors:
        return number
# message: 21:16: SCO904 'log' may be unbound if the test on line 17 is false (UnboundLocalError); give it a default before that
