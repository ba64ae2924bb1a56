# Each of these leaves a value to the next pass on purpose.
# outcome: ok
def descend(node, keys):
    for key in keys:
        node = node[key]
    return node

def replace(text):
    for word in text.split():
        text = text.replace(word, text[0])
    return text

def until_found(table):
    for key in table:
        table = table[key]
        break

def bits(numbers):
    for number in numbers:
        for _ in range(8):
            yield number & 1
            number >>= 1

def totals(numbers, extras):
    for number in numbers:
        for extra in extras:
            number += extra
            print(number)
        yield number

def chain(width, stages):
    for stage in stages:
        print(width)
        for size in stage:
            print(width)
            width = size * 2
            print(width)

def last_of_each(previous, stages):
    for stage in stages:
        print(previous)
        for size in stage:
            previous = size * 2

def first(rows, width=None, cache=None, kind=None):
    for row in rows:
        if width is None:
            width = len(row)
        if cache is None:
            cache = dict()
        if kind is None:
            kind = type(row)
        else:
            assert kind is type(row)
    return width

def recur(cell, items, state, past):
    for item in items:
        output, state = cell(item, state=state)
        print(state)
        output = cell(past=past)
        past = output.past

def positional(cell, items, state):
    for item in items:
        output = cell(item, state)
        state = output.state
        print(state)
