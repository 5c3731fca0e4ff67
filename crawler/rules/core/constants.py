"""The numbers of the dungeon procedures and the base game. The rulebook prints these same values.

Chances are in 6 unless they say otherwise, and distances are in squares. A house rule keeps its own.
"""

ROUNDS_A_TURN = 60
REACH = 3  # of door, chest and search actions

# move.explore, in feet
RATE_UNARMOURED, RATE_LIGHT, RATE_HEAVY = 120, 90, 60
LOAD_PENALTY = 30
SLOWEST_RATE = 30
ROUND_SHARE = 3  # a round's move is a third of the rate
CARRY, CARRY_A_BONUS, GOLD_A_COIN = 400, 30, 10

WANDERING_DISTANCE = "2d6"
GIVE_UP_AFTER = 6  # turns shut out
HUNT_RANGE = 40
PROWL_RANGE = 10

FORCE = ((8, 1), (12, 2), (15, 3), (17, 4), (21, 5))  # up to this Strength, this chance
PICK = (15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99)  # per cent, by level
TRAP_SKILL = (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99)
SWING_SHUT, STICK_AGAIN = 4, 2
NOTICE = 1  # listening and searching
THIEF_LISTENS = ((2, 2), (6, 3), (10, 4), (16, 5))  # up to this level, this chance
EARSHOT = 8
TRAP_SPRINGS = 2

REST_PENALTY = -1
BOUND_SHARE = 2  # a rest heals half of the wounds taken since the last one

TORCH_TURNS, FLASK_TURNS = 6, 24
BRIGHT, DIM = 3, 6
DARK_PENALTY = -2

MEAL_EVERY = 36  # turns
HUNGER_FATIGUE = 3

SURPRISE = 2
AMBUSH, AMBUSH_ROUNDS = 3, 2  # more in 6, for a lair that was heard; and the rounds that it then loses
CHARISMA_CAP = 2
REACTIONS = ((2, "attack"), (5, "hostile"), (8, "unsure"), (11, "indifferent"))  # above these, friendly
TALKS = 2
BRIBE_BONUS, BRIBE_A_VITALITY = 2, 10
BAIT_WORKS = 3
CHASE_ROUNDS = 6
STALEMATE_ROUNDS = 3
FUTILE_ROUNDS = 30  # of a fight in which neither side can hurt the other
CORRIDOR_FRONT, ROOM_FRONT = 2, 4  # foes that can reach the party
HELPLESS = -4
FISTS = (0, -1)  # strength and edge

DYING_ROUNDS = 10
DYING_DANGER = 2
FATIGUE_STEPS = 3

CASTING = ((9, 33), (12, 47), (14, 61), (16, 74), (18, 85), (20, 95), (21, 99))  # Intelligence, per cent
FOCUS_TURNS = 3
FOE_SPELLS = 2  # in a fight

INN_PRICE, HEAL_PRICE, ARM_PRICE = 2, 1, 20  # a night each; a hit point; an arm
NIGHT_HEALS = 4  # a quarter of one's hit points
TRAINING_PRICE = 25  # times the new level
DEAR_TRAINING = 6  # in the campaign, times its cube
HIRE_PRICE = 40  # times their level
RESCUE_REWARD = 60  # gold, times their level
SELL_SHARE = 2
TOWNSFOLK = 3


def step_of(table: tuple[tuple[int, int], ...], value: int) -> int:
    return next(result for most, result in table if value <= most)


def by_level(table: tuple[int, ...], level: int) -> int:
    return table[min(level, len(table)) - 1]
