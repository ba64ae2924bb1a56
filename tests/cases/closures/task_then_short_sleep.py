# A sleep does not wait for the task.
# outcome: AssertionError
import asyncio

async def main():
    seen, tasks = [], []
    for number in (1, 2):
        async def job():
            await asyncio.sleep(0.05)
            seen.append(number)  # expect: SCO504
        tasks.append(asyncio.create_task(job()))
        await asyncio.sleep(0)
    await asyncio.gather(*tasks)
    return seen

assert asyncio.run(main()) == [1, 2]
# message: 10:25: SCO504 job() is passed to create_task() and can run after line 7 rebinds 'number'; add the parameter '*, number=number'
