# Only one way through the handler leaves the pass.
# outcome: UnboundLocalError
def pages(fetch):
    while True:
        try:
            response = fetch()
        except OSError as error:
            if error.errno == 429:
                continue
        yield response.upper()  # expect: SCO502

def refuse():
    raise OSError(500, "down")

next(pages(refuse))
# message: 10:15: SCO502 'response' is unbound after the handler on line 7 (UnboundLocalError); end the handler with 'raise' or 'continue'
