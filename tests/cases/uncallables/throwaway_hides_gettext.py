# A name with two leading underscores is mangled in a class.
# outcome: TypeError
# never: __2
from gettext import gettext as _

def greet(times):
    for _ in range(times):
        print(_("hello"))  # expect: SCO203

greet(1)
# message: 8:15: SCO203 the '_' of line 7 hides the import, so this call raises TypeError; rename that variable
