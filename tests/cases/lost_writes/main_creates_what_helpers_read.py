# A parameter of the same name elsewhere does not make the creator less clear.
# outcome: NameError
# fixed: ok
def log(session):
    print(session)

def fetch():
    return session

def main():
    session = "open"  # expect: SCO105
    log(session)
    fetch()

main()
# message: 11:5: SCO105 'session' is local to main(), so line 8 raises NameError; add 'global session', or pass the value along
