# The middle loop leads back to a read above the inner target.
# outcome: AssertionError
def visit(rows):
    seen = []
    for row in rows:
        for _ in range(2):
            seen.append(row)
            for row in "x":  # expect: SCO202
                pass
    return seen

assert visit("a") == ["a", "a"]
# message: 8:17: SCO202 this 'for' overwrites the 'row' of line 5, which line 7 still needs; rename this target
