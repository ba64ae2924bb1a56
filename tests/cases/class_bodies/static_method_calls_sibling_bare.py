# A sibling method is an attribute too, also from a nested comprehension.
# outcome: NameError
class Text:
    @staticmethod
    def clean(word):
        return word.strip()
    @staticmethod
    def clean_all(words):
        return [clean(word) for word in words]  # expect: SCO303

Text.clean_all([" a"])
# message: 9:17: SCO303 'clean' on line 5 belongs to class Text, so the bare name raises NameError; write 'Text.clean'
