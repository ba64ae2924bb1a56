# The record is still needed after the loop over its own parts.
# outcome: KeyError
def describe(fetch):
    video = fetch()
    sizes = []
    for video in video["files"]:  # expect: SCO202
        sizes.append(video["size"])
    return video["title"], sizes

describe(lambda: {"title": "a", "files": [{"size": 1}]})
# message: 6:9: SCO202 this 'for' overwrites the 'video' of line 4, which line 8 still needs; rename this target
