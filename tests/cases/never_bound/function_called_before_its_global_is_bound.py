# The call stands above the constant that its callee's callee reads.
# outcome: NameError
def limit():
    return LIMIT  # expect: SCO501

def main():
    print(limit())

if __name__ == "__main__":
    main()

LIMIT = 3
