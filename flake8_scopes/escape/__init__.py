"""Whether a closure outlives the loop pass or the handler that made it, and by which route."""
