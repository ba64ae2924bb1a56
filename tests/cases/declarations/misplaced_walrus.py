# A walrus cannot rebind a comprehension variable or stand in an iterable.
# outcome: SyntaxError
def rebind(rows):
    return [(row := 0) for row in rows]  # expect: SCO110

def later_target(rows):
    return [0 for row in rows if (cell := row) for cell in row]  # expect: SCO110

def in_iterable(rows):
    return [row for row in (copy := rows)]  # expect: SCO110
# message: 4:14: SCO110 SyntaxError: 'row' is both a comprehension variable and a ':=' target; rename one of them
# message: 7:52: SCO110 SyntaxError: 'cell' is both a comprehension variable and a ':=' target; rename one of them
# message: 10:29: SCO110 SyntaxError: ':=' cannot bind 'copy' in the iterable of a comprehension; assign it before the comprehension
