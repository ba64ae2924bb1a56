# The second pass indexes the first item.
# outcome: TypeError
def total(prices):
    result = 0
    for index in range(len(prices)):
        prices = prices[index]  # expect: SCO202
        result += prices
    return result

def rates(model):
    curve = model.curve()
    for stratum in range(curve.count):
        times = curve.times[stratum]
        curve = sorted(times)  # expect: SCO202
        yield curve

total([1, 2])
# message: 6:9: SCO202 this overwrites the 'prices' of line 3, which line 6 needs in the next pass; use another name here
# message: 14:9: SCO202 this overwrites the 'curve' of line 11, which line 13 needs in the next pass; use another name here
