# One repair covers the method and its comprehension.
# outcome: NameError
# fixed: ok
class Scale:
    FACTOR = 2

    def apply(self, sizes):
        first = FACTOR  # expect: SCO303
        return first, [size * FACTOR for size in sizes], [FACTOR for FACTOR in sizes]

assert Scale().apply([3]) == (2, [6], [3])
# message: 8:17: SCO303 'FACTOR' on line 5 belongs to class Scale, so the bare name raises NameError; write 'self.FACTOR'
