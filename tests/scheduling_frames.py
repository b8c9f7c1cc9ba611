"""Random frames of the scheduling domain, as lists of (slot, value)."""

from datetime import time

from helpers import ROOT
from slotnet import OpenTime

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
PERIODS = ["morning", "afternoon", "night"]
PLANS = ["meet", "lunch", "dinner", "coffee", "talk"]


def listed(file, language="en"):
    lines = (
        (ROOT / "grammars/scheduling" / language / file).read_text(encoding="utf-8").splitlines()
    )
    return [line.split(" | ")[0] for line in lines if line and not line.startswith("#")]


THINGS, ACTIVITIES = listed("things.txt"), listed("activities.txt")


class Frames:
    def __init__(self, random):
        self.pick, self.between, self.random = random.choice, random.randint, random

    def maybe(self, *slots, chance=0.4):
        return list(slots) if self.random.random() < chance else []

    def clock(self):
        minute = self.pick([0, 15, 30, self.between(0, 59)])
        return self.pick([OpenTime(self.between(1, 12), minute), time(self.between(0, 23), minute)])

    def length(self):
        units = self.pick([["hours"], ["minutes"], ["seconds"], ["hours", "minutes"]])
        return {unit: self.between(1, 12 if unit == "hours" else 99) for unit in units}

    def day(self):
        weekday, period = self.pick(WEEKDAYS), self.pick(PERIODS)
        date = {"month": self.between(1, 12), "day_of_month": self.between(1, 28)}
        return self.pick(
            [
                {"relative": self.pick(["today", "tomorrow", "day after tomorrow"])},
                {"relative": "tomorrow", "period": period},
                {"this_period": period},
                {"weekday": weekday},
                {"weekday": weekday, "period": period},
                {"which": self.pick(["this", "next"]), "weekday": weekday},
                {"weekday": weekday, "week": "next"},
                {"which": self.pick(["this", "next"]), "span": self.pick(["week", "weekend"])},
                {"day_of_month": date["day_of_month"]},
                date,
                {**date, "weekday": weekday},
                {**date, "year": self.between(2025, 2040)},
                {"rank": self.pick([1, 2, 3, -1]), "weekday": weekday, "month": date["month"]},
                {"rank": self.pick([1, -1]), "span": "day", "month_offset": "the"},
                {"extent": self.pick(["start", "middle", "end"]), "month": date["month"]},
            ]
        )

    def every(self):
        cycle = self.pick(["day", "weekday", "weekend", "week", "hour", "morning"])
        days = [("weekday", one) for one in self.random.sample(WEEKDAYS, self.between(1, 3))]
        return self.pick([{"cycle": cycle}, days, {"minutes": self.between(2, 90)}])

    def when(self):
        day = self.pick([("day", self.day()), ("day", self.day()), ("every", self.every())])
        return self.pick([[day], [("time", self.clock())], [day, ("time", self.clock())]])

    def item(self, kind):
        known = {"determiner": self.pick(["the", "my", "this"]), "type": kind}
        return "item", self.pick(
            [
                known,
                {**known, "quality": self.pick(["next", "last", "current", "first", "active"])},
                {**known, "kind": self.pick(["oven", "pasta", "gym", "laundry", "workout"])},
                {"determiner": self.pick(["all", "all my", "my"]), "type": kind + "s"},
            ]
        )

    def tone(self):
        manner = self.pick(["can you", "want", "need", "would like"])
        negated = self.maybe(("negated", True), chance=0.2)
        return [*self.maybe(("manner", manner)), *negated, *self.maybe(("please", True))]

    def reason(self):
        return self.pick(
            [
                ("topic", {"thing": self.pick(THINGS)}),
                ("purpose", {"activity": self.pick(ACTIVITIES)}),
                ("name", {"text": self.pick(["Zumba Lola", "no 7", "yoga"])}),
            ]
        )

    def request(self):
        tone, alarm, timer = self.tone(), self.item("alarm"), self.item("timer")
        new_alarm = "item", {"determiner": "a", "type": "alarm"}
        new_timer = "item", {"determiner": "a", "type": "timer"}
        times = [("old", {"time": self.clock()}), ("new", {"time": self.clock()})]
        control = ["start", "stop", "pause", "resume", "restart", "reset", "delete", "cancel"]
        switch = ["turn_on", "turn_off", "silence", "delete", "cancel", "show", "check", "skip"]
        frame, slots = self.pick(
            [
                ("set", [new_alarm, *self.when(), *self.maybe(self.reason())]),
                ("set", [new_alarm, ("delay", self.length())]),
                ("set", [new_timer, ("duration", self.length()), *self.maybe(self.reason())]),
                (self.pick(control), [timer]),
                (self.pick(switch), [alarm, *self.maybe(*self.when())]),
                ("snooze", [alarm, *self.maybe(("duration", self.length()))]),
                ("change", [alarm, *times[self.between(0, 1) :]]),
                (self.pick(["postpone", "advance"]), [alarm, ("amount", self.length())]),
                (self.pick(["add_time", "take_time"]), [("amount", self.length()), timer]),
                ("wake", self.when()),
                ("wake", [("every", self.every()), ("except", {"day": self.day()})]),
                ("alert", [("delay", self.length())]),
            ]
        )
        return frame, [*tone, *slots]

    def question(self):
        alarms = "item", {"type": "alarms"}
        state = "state", self.pick(["running", "paused"])
        return self.pick(
            [
                (self.pick(["ask_time_left", "ask_elapsed", "ask_length"]), [self.item("timer")]),
                (self.pick(["ask_time", "ask_day", "ask_when", "ask_end"]), [self.item("alarm")]),
                (self.pick(["ask_which", "ask_count"]), [alarms, *self.maybe(("day", self.day()))]),
                ("ask_any", [("item", {"determiner": "a", "type": "alarm"}), *self.when()]),
                ("ask_state", [self.item("timer"), state]),
            ]
        )

    def meeting(self):
        when = [("day", self.day()), *self.maybe(("time", self.clock()))]
        plan, negated = ("plan", self.pick(PLANS)), self.maybe(("negated", True))
        company = self.maybe(("company", {"person": self.pick(["Ana", "Luis Vega"])}))
        venue = self.maybe(("venue", {"owner": "my", "thing": "office"}))
        who = "who", self.pick(["i", "we"])
        return self.pick(
            [
                ("suggest", [plan, *company, *when, *venue]),
                ("suggest", [plan, *when, ("duration", self.length())]),
                (self.pick(["suggest", "accept", "reject", "prefer", "see_you"]), when),
                (self.pick(["free", "busy"]), [who, *negated, *when]),
                ("free", [("who", "i"), *negated, plan, *when]),
                ("ask_free", [("who", "you"), *when]),
                ("confirm", [plan, *when]),
                ("ask_meeting", [("asked", self.pick(["when", "where", "time", "day"])), plan]),
                (self.pick(["thank", "close", "apologise", "affirm", "deny"]), []),
            ]
        )

    def any(self):
        frame, slots = self.pick([self.request, self.request, self.question, self.meeting])()
        return "not_" * (("negated", True) in slots) + frame, slots
