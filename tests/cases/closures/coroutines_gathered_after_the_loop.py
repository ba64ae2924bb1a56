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
# message: 9:20: SCO504 fetch() is stored in 'jobs' and can run after line 7 rebinds 'name'; add the parameter '*, name=name'
