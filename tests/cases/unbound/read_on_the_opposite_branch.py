# The test never changes in the loop, so no earlier pass can help.
# outcome: UnboundLocalError
def fit(rounds, holdout):
    record = 1e9
    for turn in range(rounds):
        cost = 1 / (turn + 1)
        if holdout is not None:
            holdout_cost = sum(holdout)
        if holdout is not None:
            record = min(record, holdout_cost)
        else:
            record = min(record, cost, holdout_cost)  # expect: SCO502
    return record

fit(2, None)
# message: 12:40: SCO502 'holdout_cost' is unbound here, as line 8 binds it only in another branch (UnboundLocalError); bind it here too, or check the name
