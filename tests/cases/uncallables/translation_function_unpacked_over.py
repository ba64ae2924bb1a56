# Any throwaway target hides gettext's function.
# outcome: TypeError
import gettext
_ = gettext.gettext

def label(pair):
    key, _ = pair
    return _(key)  # expect: SCO203

label(("a", "b"))
