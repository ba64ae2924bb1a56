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
# message: 7:40: SCO504 the lambda is passed to connect() and can run after line 6 rebinds 'button'; add the parameter '*, button=button'
# message: 8:39: SCO504 the lambda is passed to addErrback() and can run after line 6 rebinds 'button'; add the parameter '*, button=button'
# message: 11:20: SCO504 goodbye() is passed to @register and can run after line 6 rebinds 'button'; move the loop's body into a function
