tax_rate = 0.2
orders_taken = 0


def take_order(prices):
    orders_taken += 1
    tax_rate = 0.1
    return sum(prices) * (1 + tax_rate)


def make_basket(size):
    items = []

    class Basket:
        size = size

        def add(self, item):
            nonlocal items
            items.append(item)

    return Basket


def discounts(rates):
    return [lambda price: price * rate for rate in rates]
