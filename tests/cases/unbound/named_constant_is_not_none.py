# A default from a constant of the module settles a later test for None.
# outcome: UnboundLocalError
MARGIN = 2
UNSET = None

def padding(pixels, ems):
    if pixels is None and ems is None:
        ems = MARGIN
    if pixels is not None:
        size = pixels
    if ems is not None:
        size = ems * 16
    return size

def no_padding(ems):
    if ems is None:
        ems = UNSET
    if ems is not None:
        size = ems * 16
    return size  # expect: SCO502

padding(None, None)
no_padding(None)
# message: 20:12: SCO502 'size' is unbound if the test on line 18 is false (UnboundLocalError); give it a default before that
