# The pass sets a stand-in and exercises it.
# outcome: ok
from unittest.mock import MagicMock

monkeypatch, shop = MagicMock(), MagicMock()
for price in (1, 2):
    monkeypatch.setattr(shop, "price", lambda: price)  # expect: SCO907
    assert shop.total()
# message: 7:48: SCO907 the lambda is passed to setattr() and may run after line 6 rebinds 'price'; add the parameter '*, price=price'
