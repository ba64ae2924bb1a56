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
# message: 7:40: SCO504 the lambda is handed to connect() and runs after line 6 has rebound 'button', so it sees a later value; freeze it with 'button=button'
# message: 8:39: SCO504 the lambda is handed to addErrback() and runs after line 6 has rebound 'button', so it sees a later value; freeze it with 'button=button'
# message: 11:20: SCO504 goodbye() is handed to register() and runs after line 6 has rebound 'button', so it sees a later value; freeze it with 'button=button'
