# Whoever calls the function may know that the import worked.
# outcome: ok
import sys
if sys.platform == "win32":
    import winreg

def read_key():
    return winreg.HKEY_USERS
