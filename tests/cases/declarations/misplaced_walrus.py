# A walrus cannot rebind a comprehension variable or stand in an iterable.
# outcome: SyntaxError
def rebind(rows):
    return [(row := 0) for row in rows]  # expect: SCO110

def later_target(rows):
    return [0 for row in rows if (cell := row) for cell in row]  # expect: SCO110

def in_iterable(rows):
    return [row for row in (copy := rows)]  # expect: SCO110
