# A wait with a timeout proves nothing.
# outcome: AssertionError
import threading

def probe(hosts):
    gate, seen, workers = threading.Event(), [], []
    for host in hosts:
        worker = threading.Thread(target=lambda: (gate.wait(), seen.append(host)))  # expect: SCO504
        worker.start()
        worker.join(timeout=0.01)
        workers.append(worker)
    gate.set()
    for worker in workers:
        worker.join()
    return seen

assert sorted(probe("ab")) == ["a", "b"]
# message: 8:76: SCO504 the lambda is passed to Thread() and can run after line 7 rebinds 'host'; add the parameter '*, host=host'
