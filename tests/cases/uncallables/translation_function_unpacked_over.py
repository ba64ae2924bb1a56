# Any throwaway target hides gettext's function.
# outcome: TypeError
import gettext
_ = gettext.gettext

def label(pair):
    key, _ = pair
    return _(key)  # expect: SCO203

label(("a", "b"))
# message: 8:12: SCO203 the '_' of line 7 hides the function, so this call raises TypeError; rename that variable
