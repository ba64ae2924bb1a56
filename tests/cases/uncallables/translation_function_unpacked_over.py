# Any throwaway target hides gettext's function.
# outcome: TypeError
import gettext
_ = gettext.gettext

def label(pair):
    key, _ = pair
    return _(key)  # expect: SCO203

label(("a", "b"))
# message: 8:12: SCO203 '_' is a throwaway value from line 7 and hides the function on line 4, so this call raises TypeError; rename it, say to '__2'
