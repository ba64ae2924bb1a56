# Importing another submodule binds the same package.
# outcome: ok
import os.path
import xml.dom

def escape(text):
    import os
    import xml.sax.saxutils
    return xml.sax.saxutils.escape(os.sep + text)

escape("a")
