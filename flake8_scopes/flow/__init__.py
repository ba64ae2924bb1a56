"""Flow analysis: which bindings reach a read, and whether "unbound" does.

Take this function, and the read of `rate` on its last line:

    def price(net, coupon=None):
        if coupon is not None:
            rate = coupon / 100
        if coupon is None:
            return net
        return net * rate

1. Pass one could not prove `rate` bound, so the function gets a *graph* (graph.py, builder.py).
2. Ignoring conditions, the read has two *origins*: the assignment, and the function's entry,
   where `rate` is unbound (variable.py).
3. A search from the read back to the entry collects `coupon is not None` from the second `if`,
   and needs `coupon is None` to get past the first. The two contradict each other, so no
   *feasible* path leaves `rate` unbound (paths.py, conditions.py, solver.py).

This layer says whether there is a path, and which. What a path means is for unbound/ and escape/.

Class bodies and list, set and dict comprehensions run in place, so they are part of the graph
around them. Functions, lambdas and generator expressions run later. Everything is computed on
demand, and a question that exhausts its budget gets no answer. Most files need no graph, so its
modules are imported on first use.
"""

from .analysis import Flow
from .answers import Reach

__all__ = ["Flow", "Reach"]
