# A loop variable takes the name of an imported module that the loop then needs.
# outcome: AttributeError
import string

def only_digits(texts):
    kept = []
    for string in texts:
        if set(string) <= set(string.digits):  # expect: SCO203
            kept.append(string)
    return kept

only_digits(["12", "ab"])
# message: 8:31: SCO203 the 'string' of line 7 hides the import, so '.digits' raises AttributeError; rename that variable
