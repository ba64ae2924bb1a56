# The second chunk is planned with the first one's result.
# outcome: AssertionError
def run(chunks, plan, steps=None):
    for chunk in chunks:
        schedule = plan(steps=steps)
        steps = schedule * 2  # expect: SCO202
        yield chunk, steps

assert list(run("ab", lambda steps: steps or 1)) == [("a", 2), ("b", 2)]
# message: 6:9: SCO202 this overwrites the 'steps' of line 3, which line 5 needs in the next pass; use another name here
