# A result, an await or the end of an executor's block waits for the closure.
# outcome: ok
import asyncio
from concurrent.futures import ThreadPoolExecutor

def threads(names, shared):
    for name in names:
        shared.submit(lambda: name).result()
    for name in names:
        with ThreadPoolExecutor() as pool:
            pool.submit(lambda: name)

async def tasks(names):
    for name in names:
        async def fetch():
            return name
        await asyncio.create_task(fetch())

threads("ab", ThreadPoolExecutor())
asyncio.run(tasks("ab"))
