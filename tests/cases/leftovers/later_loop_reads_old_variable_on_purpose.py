# The later loop uses its own variable, repeats on purpose, or follows a search.
# outcome: ok
def pad(rows):
    for width in (1, 2):
        print(width)
    for row in rows:
        print(row * width)
    for _ in rows:
        print(width)

def search(rows):
    for size in (1, 2):
        if size in rows:
            break
    for row in rows:
        print(size)
