# The match is never read, and the finished loop's variable is.
# outcome: AssertionError
def play(album, title):
    matches = []
    for entry in album:
        if entry["title"] == title:
            matches.append(entry)
    if len(matches) != 1:
        return None
    track = matches[0]
    return entry["file"]  # expect: SCO506

songs = [{"title": "Dawn", "file": "1.ogg"}, {"title": "Dusk", "file": "2.ogg"}]
assert play(songs, "Dawn") == "1.ogg"
# message: 11:12: SCO506 'entry' is the last item of the loop on line 5, not the one picked on line 7; take it from 'matches'
