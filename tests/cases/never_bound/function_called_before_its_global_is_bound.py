# The call stands above the constant that its callee's callee reads.
# outcome: NameError
def limit():
    return LIMIT  # expect: SCO501

def main():
    print(limit())

if __name__ == "__main__":
    main()

LIMIT = 3
# message: 4:12: SCO501 line 10 calls main() before line 12 binds 'LIMIT' (NameError); move the call below that
