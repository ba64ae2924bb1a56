# A rebinding, or the loop's else, does not see the overwrite as a mistake.
# outcome: ok
def visit(rows):
    for row in rows:
        saved = row
        for row in "xy":
            pass
        row = saved
        print(row)

def last(rows):
    for row in "ab":
        for row in rows:
            pass
    else:
        print(row)
