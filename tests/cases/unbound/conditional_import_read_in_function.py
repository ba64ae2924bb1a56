# Whoever calls the function may know that the import worked.
# outcome: ok
import sys
if sys.platform == "win32":
    import winreg

def read_key():
    return winreg.HKEY_USERS  # expect: SCO904
# message: 8:12: SCO904 'winreg' may be unbound if the test on line 4 is false (NameError); bind it on that path too, or test for that here
