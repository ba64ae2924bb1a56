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
# message: 8:17: SCO202 this 'for' overwrites 'row' of the loop on line 5, so line 7 reads the inner value; rename it, say to 'row_2'
