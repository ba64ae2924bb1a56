# The first pass beats the initial record, unless a pass can be skipped.
# outcome: UnboundLocalError
def cheapest(offers):
    lowest = float("inf")
    for shop, price in offers:
        if price < lowest:
            lowest = price
            choice = shop
    return choice  # expect: SCO904

def cheapest_in_stock(offers):
    lowest = float("inf")
    for shop, price in offers:
        if not price:
            continue
        if price < lowest:
            lowest = price
            choice = shop
    return choice  # expect: SCO502

def cheapest_legible(offers):
    lowest = float("inf")
    for shop, price in offers:
        try:
            if price < lowest:
                lowest = price
                choice = shop
        except TypeError:
            print("no price")
    return choice  # expect: SCO502

def first_below(offers, limit):
    for shop, price in offers:
        if price < limit:
            choice = shop
    return choice  # expect: SCO502

cheapest([("corner", 3)])
cheapest_in_stock([("corner", 0)])
# message: 9:12: SCO904 'choice' may be unbound if no pass of the loop on line 5 binds it (UnboundLocalError); give it a default before that
# message: 19:12: SCO502 'choice' is unbound if no pass of the loop on line 13 binds it (UnboundLocalError); give it a default before that
# message: 30:12: SCO502 'choice' is unbound if no pass of the loop on line 23 binds it (UnboundLocalError); give it a default before that
# message: 36:12: SCO502 'choice' is unbound if no pass of the loop on line 33 binds it (UnboundLocalError); give it a default before that
