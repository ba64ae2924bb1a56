# These callees are known to keep what they get.
# outcome: ok
import atexit

def wire(buttons, deferred):
    for button in buttons:
        button.clicked.connect(lambda: button)  # expect: SCO504
        deferred.addErrback(lambda _: button)  # expect: SCO504
        @atexit.register
        def goodbye():
            return button  # expect: SCO504
