"""Make group chats."""

from datetime import datetime, timedelta
from random import Random

NAMES = ("Odile", "Bram", "Tova", "Ines")


def whatsapp(*messages):
    """An Android export of "Sender: text" messages, two minutes apart. A number among them is a pause in minutes."""
    now = datetime(2026, 11, 2, 9)
    lines = []
    for message in messages:
        now += timedelta(minutes=message if isinstance(message, int) else 2)
        if isinstance(message, str):
            lines.append(f"{now:%d/%m/%Y, %H:%M} - {message}\n")
    return "".join(lines)


def chatter(seed, jokes=20, laughs=("hahaha", "😂", "jajaja", "mdr", "ㅋㅋㅋ")):
    """Messages in a made-up language, and those of them that the others laughed at."""
    random = Random(seed)

    def words(count):
        return " ".join("".join(random.choices("bdgmnprstu", k=5)) for _ in range(count))

    messages, funny = [], []
    for _ in range(jokes):
        for _ in range(random.randrange(6, 12)):
            ending = random.choice(["?", " 7", f" {random.choice(NAMES)}", ""])
            messages.append(f"{random.choice(NAMES)}: {words(random.randrange(1, 9))}{ending}")
        teller, first, second = random.sample(NAMES, 3)
        funny.append(words(random.randrange(8, 14)))
        messages += [f"{teller}: {funny[-1]}", *(f"{name}: {random.choice(laughs)}" for name in (first, second)), 200]
    return messages, funny
