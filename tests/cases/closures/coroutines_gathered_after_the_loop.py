# The coroutines only start once the loop has ended.
# outcome: AssertionError
import asyncio

async def main():
    jobs = []
    for name in "ab":
        async def fetch():
            return name  # expect: SCO504
        jobs.append(fetch())
    return await asyncio.gather(*jobs)

assert asyncio.run(main()) == ["a", "b"]
