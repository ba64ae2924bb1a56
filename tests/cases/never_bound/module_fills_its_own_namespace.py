# After globals().update, any name may exist.
# outcome: ok
globals().update(width=1)
width = width + 1
