import subprocess


def run(folder, *command, check=True):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def git(folder, *arguments, check=True):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    return run(folder, "git", *identity, *arguments, check=check)
