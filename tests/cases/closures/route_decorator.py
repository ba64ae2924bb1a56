# A decorated function that the pass never names is there to be registered.
# outcome: AssertionError
from unittest.mock import MagicMock

app = MagicMock()
for page in ("home", "about"):
    @app.route(f"/{page}", endpoint=page)
    def view():
        return page  # expect: SCO504
assert app.route().call_args_list[0].args[0]() == "home"
# message: 9:16: SCO504 view() is passed to @route and can run after line 6 rebinds 'page'; move the loop's body into a function
