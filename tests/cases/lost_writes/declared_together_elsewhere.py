# Another function sets the two together; an unrelated declaration is no such evidence.
# outcome: AssertionError
player = playlist = volume = None

def play_all():
    global player, playlist
    player, playlist = "on", ["a", "b"]

def play_one():
    global player
    player = "on"
    playlist = []  # expect: SCO105
    playlist.append("c")

def louder():
    global volume
    playlist = [1]  # expect: SCO201
    volume = len(playlist)

play_one()
assert playlist == ["c"]
# message: 12:5: SCO105 this sets a local, so the module's 'playlist' on line 3 keeps its value; add 'global playlist', or rename it
# message: 17:5: SCO201 this local hides the module's 'playlist' on line 3; rename it, or add 'global playlist' to assign that one
