# An exit that tests both conditions together may rule out their bad combination.
# outcome: UnboundLocalError
def convert(source, target):
    if source == target:
        return 1
    if target != "base":
        rate = len(target)
    if source == "base":
        return rate  # expect: SCO904

def convert_unchecked(source, target):
    if not target:
        return 1
    if target != "base":
        rate = len(target)
    if source == "base":
        return rate  # expect: SCO502

convert("base", "base")
convert_unchecked("base", "base")
# message: 9:16: SCO904 'rate' may be unbound if the test on line 6 is false (UnboundLocalError); give it a default before that
# message: 17:16: SCO502 'rate' is unbound if the test on line 14 is false (UnboundLocalError); give it a default before that
