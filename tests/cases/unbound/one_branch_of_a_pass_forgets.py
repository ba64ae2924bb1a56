# Each pass should set the flag, and one branch does not.
# outcome: UnboundLocalError
def announce(streams):
    for stream in streams:
        if stream["site"] == "a":
            title = stream["title"]
        else:
            title = stream["name"]
            is_rerun = False
        if title:
            print(title, is_rerun)  # expect: SCO502

announce([{"site": "a", "title": "news"}])
# message: 11:26: SCO502 'is_rerun' is unbound after the branch on line 6 (UnboundLocalError); bind it there too, or raise
