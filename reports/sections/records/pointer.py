"""What a record cannot tell, and the command that can."""

from ...document import Code, Section

QUESTION = "Is it skill, or the shuffling?"
ASSUMES = "A speed ratio assumes proper shuffling"
_FINDING = f"{ASSUMES}: a lazy shuffle can make one of two equal players look the slower."


def of_sheet(command: str) -> Section:
    answer = f"{_FINDING} “cardluck why” splits a record into skill, shuffling, handicaps and luck."
    blocks = "To find out, run this in the folder where you ran “cardluck scores”:", Code(command)
    return Section(QUESTION, answer, blocks, command=command)


def of_record(command: str) -> Section:
    answer = (
        f"{_FINDING} Wins alone cannot tell which it is. Write down each round's scores, with a "
        "column for each player, and give that file to “cardluck why”."
    )
    return Section(QUESTION, answer, [Code(command)], command=command)
