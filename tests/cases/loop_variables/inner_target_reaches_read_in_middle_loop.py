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
