"""The five forecasts in this folder, written for icepool as a practised user would: the smallest state, and checks
as pass/fail weights. Needs Python 3.12 and icepool. Prints each answer and its median time in ms, as JSON."""
import json
import statistics
import time

import icepool
from icepool import Die, d

LEVELS = ["none", "mild", "moderate", "severe", "lost"]


def con(row, shown):
    return 14 - {8: 2, 10: 1}.get(row, 0) * (shown == 3)


def level(points, row, shown):
    k = (con(row, shown) + 3) // 4
    return sum(points >= floor for floor in (1, 2 * k, 6 * k, 14 * k))


def fails(row, shown, dc):
    fort = 3 + (con(row, shown) - 10) // 2 - 3 * (row == 10 and shown >= 2)
    n = min(19, max(1, dc - fort - 1))
    return Die({True: n, False: 20 - n})


def symptom(points, row, shown):
    now = level(points, row, shown)
    return (points, row, shown) if now <= shown or now == 4 else icepool.tupleize(points, row or d(10), now)


def exposure(amount, dc):
    def step(points, row, shown):
        if level(points, row, shown) == 4:
            return points, row, shown
        return icepool.tupleize(points + fails(row, shown, dc).if_else(amount, 0), row, shown)
    return step


def crypt():
    x = fails(0, 0, 20).if_else(d(3), 1).map(lambda points: (points, 0, 0))
    for day in range(1, 26):
        x = x.map(symptom, star=True).map(exposure(1, 10 + 5 * day), star=True)
    return x.map(level, star=True).probability(3)


def siege():
    gain = exposure(d(3), 15)
    day = lambda *s: Die([gain(*s)]).map(symptom, star=True)
    return Die([(0, 0, 0)]).map(day, star=True, repeat=60).map(level, star=True).probability(4)


def ghouls():
    # State: scared, half hours until one fades, half hours until confused is checked (0: not confused), worse boxes.
    wis = lambda boxes: 1 - (3 if boxes & 2 else 2 if boxes & 1 else 0)

    def save(scared, fade, confused, boxes, face):
        short = 18 - (face + 4 + wis(boxes) - scared - (confused > 0))
        if boxes & 4 or short <= 0:
            return scared, fade, confused, boxes
        if short < 5 or face == 20:
            return scared + 1, fade or 2, confused, boxes
        if short < 10 and not confused:
            return scared, fade, 2, boxes
        bit = next(b for b in (1, 2, 4)[short >= 15:] if not boxes & b)
        return (0, 0, 0, 4) if bit == 4 else (scared, fade, confused, boxes | bit)

    def rest(scared, fade, confused, boxes):
        scared, fade = (scared - 1, 2 * (scared > 1)) if fade == 1 else (scared, max(0, fade - 1))
        left = (d(20) + wis(boxes) - 2 >= 10).if_else(0, 2) if confused == 1 else max(0, confused - 1)
        return icepool.tupleize(scared, fade, left, boxes)

    x = Die([(0, 0, 0, 0)])
    for _ in range(6):
        x = x.map(lambda s, face: save(*s, face), d(20), star=False).map(rest, star=True)
    return x.probability((0, 0, 0, 4))


def sins():
    def step(n):
        lost = [0, 0, 5, 25, 50, 75, 95, 100][n + 1]
        return n if n < 0 else Die([n, n + 1, -1], [1900, 100 - lost, lost]) if n < 6 else Die({6: 19, -1: 1})
    return Die([0]).map(step, repeat=100).probability(-1)


def mill():
    aptitudes = [(10, 8, 9, 7, 8), (10, 9, 7, 9, 8), (7, 9, 8, 10, 11)]
    fixed = [2, 0, 1, 0, 0, 2, 2]  # Who each untied aptitude row names.

    def haunt(jinxed, injured, failed, shouted):
        same = (jinxed, injured, failed, shouted)

        def on(who):
            check = lambda n, result: Die([same, result], [aptitudes[who][n], 20 - aptitudes[who][n]])
            other = (jinxed, injured, who, shouted)
            return Die([same, check(1, (jinxed or who == 0, injured, who, shouted)), check(2, (jinxed, injured, who, who)),
                        check(3, other), check(4, other), check(0, (jinxed, who, who, shouted))], [11, 5, 1, 1, 1, 1])
        return Die(fixed + [who for who in (injured, failed, shouted) if who >= 0]).map(on)
    return Die([(False, -1, -1, -1)]).map(haunt, star=True, repeat=6).marginals[0].probability(True)


results = {}
for work in (crypt, siege, ghouls, sins, mill):
    times = []
    for _ in range(7):
        start = time.perf_counter()
        answer = float(work())
        times.append((time.perf_counter() - start) * 1e3)
    results[work.__name__] = {"answer": round(answer, 12), "ms": round(statistics.median(times), 1)}
print(json.dumps(results))
