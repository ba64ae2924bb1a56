# The menu keeps the positional callback.
# outcome: AssertionError
from unittest.mock import MagicMock

def fill(menu, wallets):  # expect: SCO901
    for wallet in wallets:
        menu.addAction("Open", lambda: wallet)  # expect: SCO504

menu = MagicMock()
fill(menu, "ab")
assert menu.addAction.call_args_list[0].args[1]() == "a"
# message: 5:10: SCO901 this parameter hides the module's 'menu' on line 9; rename it
# message: 7:40: SCO504 the lambda is passed to addAction() and can run after line 6 rebinds 'wallet'; add the parameter '*, wallet=wallet'
