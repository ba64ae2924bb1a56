# The handler calls a method of the object that holds the closure.
# outcome: ok
class Form:
    def submit(self):
        try:
            int("x")
        except ValueError as error:
            self.describe = lambda: str(error)  # expect: SCO907
            self.show()

    def show(self):
        print(self.describe())

Form().submit()
# message: 8:41: SCO907 the lambda is stored in 'self' and may run after the handler on line 7 deletes 'error'; add the parameter '*, error=error'
